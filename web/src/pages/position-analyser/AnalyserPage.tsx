import { useMemo } from "preact/hooks";
import { AnalysisBoard } from "../../features/analysis-board/AnalysisBoard";
import { addressOf, positionIn, type Typed, typedIn } from "../../features/analysis-board/links";
import { situation } from "../../features/coach/advice";
import { useCall } from "../../lib/backend/api";
import { here, navigate, useQuery } from "../../lib/router/router";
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
  const { data, error } = useCall(
    "analysis.analyse",
    isEntered ? { position: positionIn(search) } : null,
  );
  if (!isEntered || error) return <EnterPosition key={search} first={typed} refusal={error} />;
  if (data) return <Analysed key={search} typed={typed} analysis={data} />;
  return (
    <Page title={t("analyser-title")} felt>
      <p role="status">{t("board-thinking")}</p>
    </Page>
  );
}
