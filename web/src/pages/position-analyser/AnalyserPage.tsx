import { useMemo, useState } from "preact/hooks";
import { AnalysisBoard } from "../../features/analysis-board/AnalysisBoard";
import { addressOf, spotOf, type Typed, typedIn } from "../../features/analysis-board/links";
import { situation } from "../../features/coach/advice";
import { useAnswer } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import { here, navigate } from "../../lib/router/router";
import type { Analysis } from "../../lib/wire";
import { IconButton } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { EnterPosition } from "./EnterPosition";

function useSearch(): string {
  const [visit, setVisit] = useState(here);
  useEvent(window, "popstate", () => setVisit(here()));
  return visit.search;
}

function Analysed({ typed, analysis }: { typed: Typed; analysis: Analysis }) {
  const { scene, spot, known, target, story, assumed } = analysis;
  const stops = useMemo(() => [{ scene, spot, known, analysis }], [analysis]);
  const editor = addressOf(typed, { editing: true });
  return (
    <AnalysisBoard
      title="Position analyser"
      caption={situation(spot.scores, target, scene)}
      exit={<IconButton icon="close" label="New position" onClick={() => navigate("/analyse?")} />}
      names={["You", "Opponent"]}
      stops={stops}
      story={story}
      after={
        assumed.length > 0 && (
          <p class="quiet">
            <Words text={`Assuming that ${assumed[0]}.`} plain />
          </p>
        )
      }
      buttons={(own) => (
        <>
          <a class="button" href={editor}>
            Change
          </a>
          {own}
        </>
      )}
    />
  );
}

/** The address holds the whole position, and says whether it is being entered or analysed. */
export function AnalyserPage() {
  const search = useSearch();
  const typed = typedIn(search);
  const isEntered = !!typed.hand && !new URLSearchParams(search).has("edit");
  const { data, error } = useAnswer<Analysis>("analyse", isEntered ? spotOf(typed) : null);
  if (!isEntered || error) return <EnterPosition key={search} first={typed} refusal={error} />;
  if (data) return <Analysed key={search} typed={typed} analysis={data} />;
  return (
    <Page title="Position analyser" felt>
      <p role="status">Thinking…</p>
    </Page>
  );
}
