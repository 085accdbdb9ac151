import { useNewTable } from "../lobby/useNewTable";
import { Alert } from "../ui/Alert";
import { Page } from "../ui/Page";
import { Words } from "../ui/Words";
import type { Outline } from "./LessonPage";

export function Recap({ outline, onStep }: { outline: Outline; onStep: (step: number) => void }) {
  const { open, busy, error } = useNewTable();
  return (
    <Page title="You know how to play!" lead="Here is the whole game in seven points.">
      <ol class="panel recap">
        {outline.recap.map((point) => (
          <li key={point}>
            <span>
              <Words text={point} />
            </span>
          </li>
        ))}
      </ol>
      <div class="recap-action">
        <Alert text={error} />
        <button
          type="button"
          class="button primary large"
          disabled={busy}
          onClick={() => open({ opponents: ["beginner"] })}
        >
          Play your first game
        </button>
      </div>
      <p class="quiet recap-note">Your opponent is gentle, and there is no clock.</p>
      <div class="row fill">
        <button type="button" class="button" onClick={() => onStep(0)}>
          Start the tutorial again
        </button>
        <a class="button" href="/rules">
          Read the full rules
        </a>
      </div>
    </Page>
  );
}
