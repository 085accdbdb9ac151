import { useMemo, useState } from "preact/hooks";
import { AnalysisBoard } from "../../features/analysis-board/AnalysisBoard";
import {
  addressOf,
  deepened,
  positionIn,
  type Typed,
  typedIn,
} from "../../features/analysis-board/links";
import { situation } from "../../features/coach/advice";
import { useCall } from "../../lib/backend/api";
import { here, navigate, noteAddress, useQuery } from "../../lib/router/router";
import type { Analysis } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { EnterPosition } from "./EnterPosition";

function Analysed({ typed, analysis }: { typed: Typed; analysis: Analysis }) {
  const { scene, position, known, target, story, assumed } = analysis;
  const stops = useMemo(() => [{ scene, position, known, analysis }], [analysis]);
  const seen = typedIn(position);
  const editor = addressOf(typed.hand ? typed : seen, { editing: true });
  return (
    <AnalysisBoard
      title={t("analyser-title")}
      caption={situation([+seen.mine, +seen.theirs], target, scene)}
      exit={
        <IconButton icon="close" label={t("analyser-new")} onClick={() => navigate("/analyse?")} />
      }
      names={[t("common-you"), ""]}
      stops={stops}
      story={story}
      onDeepened={(deep) =>
        deep === position && noteAddress(`/analyse?${deepened(positionIn(here().search))}`)
      }
      after={
        assumed[0] && (
          <Words as="p" class="quiet" id="analyser-assumed" facts={{ what: assumed[0] }} />
        )
      }
      buttons={(own) => (
        <>
          <Button label={t("analyser-change")} href={editor} />
          {own}
        </>
      )}
    />
  );
}

/** The address holds the whole position, and says whether it is being entered or analysed. */
export function AnalyserPage() {
  const query = useQuery();
  const { search } = here();
  const typed = typedIn(search);

  const isEntered = !!(typed.hand || query.get("deck")) && !query.has("edit");
  const [tries, setTries] = useState(0);
  const request = isEntered ? { position: positionIn(search) } : null;
  const { data, error, edition } = useCall("analysis.analyse", request, tries);
  /** The address may be the same as before, and the page must still start afresh. */
  function go(address: string) {
    navigate(address, { replace: address === `/analyse${here().search}` });
    setTries(tries + 1);
  }
  const refusal = edition === tries ? error : undefined;
  if (!isEntered || refusal)
    return <EnterPosition key={`${search} ${tries}`} first={typed} refusal={refusal} onGo={go} />;
  if (data) return <Analysed key={search} typed={typed} analysis={data} />;
  return (
    <Page title={t("analyser-title")} felt>
      <p role="status">{t("board-thinking")}</p>
    </Page>
  );
}
