import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import "./review.css";

interface Props {
  /** Of the rounds. */
  done: number;
  total: number;
  isRunning: boolean;
  error?: string;
  setWanted: (isWanted: boolean) => void;
}

export function AnalysisProgress({ done, total, isRunning, error, setWanted }: Props) {
  if (done >= total) return null;
  return (
    <div class="panel stack">
      <div class="with-button analysing">
        <div>
          <span role="status">
            {isRunning
              ? t("review-analysing", { round: done + 1, rounds: total })
              : t("review-rounds-left", { count: total - done })}
          </span>
          <progress value={done} max={total} aria-label={t("review-progress")} />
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
