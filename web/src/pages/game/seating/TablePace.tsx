import { t } from "../../../lib/words";
import type { Snapshot } from "../connection/snapshot";

/** Whether the game is live or slow, and how long a turn may take. */
export function TablePace({ table: { slow, clock } }: { table: Snapshot }) {
  const ifSlow = slow?.days ? t("seats-slow-limit", { days: slow.days }) : t("seats-slow-no-limit");
  const ifLive = clock ? t("seats-live-clock", { seconds: clock }) : t("seats-live-note");
  return (
    <p class="table-pace">
      <b>{t(slow ? "seats-slow" : "seats-live")}</b> <small>{slow ? ifSlow : ifLive}</small>
    </p>
  );
}
