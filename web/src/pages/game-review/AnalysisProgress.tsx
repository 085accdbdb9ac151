import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import type { useAnalysis } from "./reviews";
import "./review.css";

export function AnalysisProgress({ analysis }: { analysis: ReturnType<typeof useAnalysis> }) {
  const { found, total, isRunning, error, setWanted } = analysis;
  if (found.size >= total) return null;
  return (
    <div class="panel stack">
      <div class="with-button analysing">
        <div>
          <span role="status">
            {isRunning
              ? t("review-analysing", { round: found.size + 1, rounds: total })
              : t("review-rounds-left", { count: total - found.size })}
          </span>
          <progress value={found.size} max={total} aria-label={t("review-progress")} />
        </div>
        {isRunning ? (
          <Button label={t("common-cancel")} onClick={() => setWanted(false)} />
        ) : (
          <Button label={t("review-carry-on")} look="primary" onClick={() => setWanted(true)} />
        )}
      </div>
      <Alert text={error} />
    </div>
  );
}
