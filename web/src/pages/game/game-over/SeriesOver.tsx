import { useEffect } from "preact/hooks";
import { signed } from "../../../lib/numbers";
import { navigate } from "../../../lib/router/router";
import type { Series } from "../../../lib/wire";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { nameAt, type Snapshot } from "../connection/snapshot";

interface Props {
  table: Snapshot;
  series: Series;
  onClose: () => void;
}

/** The end of a daily deal, or of a friend's cards. */
export function SeriesOver({ table, series: { day, kind, toBeat }, onClose }: Props) {
  const isResult = kind === "daily" && table.you !== null;
  useEffect(() => void (isResult && navigate(`/daily?day=${day}`, { replace: true })), []);
  if (isResult) return null;
  const [near = 0, far = 0] = table.sheet.scores;
  const own = near - far;
  const hasScore = table.sheet.lines.length > 0;
  const isPlayedOut = toBeat !== null && hasScore;
  const title = !isPlayedOut
    ? table.endedEarly
      ? `${nameAt(table, 0)} resigned`
      : "That was the last round"
    : own === toBeat
      ? "Level with your friend"
      : own > toBeat
        ? "You beat your friend!"
        : "Your friend did better";
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="final-scores">
        <span class={isPlayedOut && own >= toBeat ? "winner" : ""}>
          <b>{hasScore ? signed(own) : "–"}</b> {nameAt(table, 0)}
        </span>
        {toBeat !== null && (
          <span class={!hasScore || toBeat >= own ? "winner" : ""}>
            <b>{signed(toBeat)}</b> Your friend
          </span>
        )}
      </p>
      <div class="row fill">
        {table.you !== null && <Button label="Review" href={`/review/${table.code}`} />}
        <Button
          label={day ? "Back to the daily deal" : "Try today’s deal"}
          look="primary"
          data-first
          href={day ? `/daily?day=${day}` : "/daily"}
        />
      </div>
    </Dialog>
  );
}
