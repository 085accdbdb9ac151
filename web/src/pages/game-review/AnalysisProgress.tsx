import { plural } from "../../lib/text";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import type { useAnalysis } from "./reviews";
import "./review.css";

export function AnalysisProgress({ analysis }: { analysis: ReturnType<typeof useAnalysis> }) {
  const { found, total, isRunning, error, setWanted } = analysis;
  if (found.length >= total) return null;
  return (
    <div class="panel stack">
      <div class="with-button analysing">
        <div>
          <span role="status">
            {isRunning
              ? `Analysing round ${found.length + 1} of ${total}…`
              : `${plural(total - found.length, "round")} not analysed yet`}
          </span>
          <progress value={found.length} max={total} aria-label="Analysis" />
        </div>
        {isRunning ? (
          <Button label="Cancel" onClick={() => setWanted(false)} />
        ) : (
          <Button label="Analyse" look="primary" onClick={() => setWanted(true)} />
        )}
      </div>
      <Alert text={error} />
    </div>
  );
}
