import { useAttempt } from "../../../lib/useAttempt";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { DAY, isSlow, lengthOfTime } from "./plan";
import type { DialogProps } from "./tournament";

const DAYS = [DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const MINUTES = [5, 10, 20, 30, 45, 60];
const MORE_MINUTES = [5, 10, 15, 30];

/** Gives the round more time, or a limit that it did not have. */
export function TimeDialog({ view: { bulletin }, act, onClose }: DialogProps) {
  const { attempt, error } = useAttempt();
  const { plan, rounds, now } = bulletin;
  const endsAt = rounds.at(-1)?.endsAt;
  const from = Math.max(endsAt ?? now, now);
  const set = (ends: number | null) =>
    attempt(() => act("tournaments.set_time", { round: rounds.length, ends }).then(onClose));
  return (
    <Dialog title={t(endsAt ? "tournament-add-time" : "tournament-end-round-in")} onClose={onClose}>
      <div class="time-choices">
        {(isSlow(plan) ? DAYS : endsAt ? MORE_MINUTES : MINUTES).map((minutes) => (
          <Button
            key={minutes}
            label={lengthOfTime(minutes)}
            onClick={() => set(from + 60 * minutes)}
          />
        ))}
      </div>
      {endsAt && <Button label={t("tournament-lift-limit")} onClick={() => set(null)} />}
      <Alert text={error} />
    </Dialog>
  );
}
