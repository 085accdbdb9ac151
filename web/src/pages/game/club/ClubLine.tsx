import { timeLeft, useRedrawEvery } from "../../../features/inbox/timeLeft";
import { t } from "../../../lib/words";
import type { InClub, Snapshot } from "../connection/snapshot";
import "./club.css";

/** Whose game this is, and how long it may yet last. */
export function ClubLine({ table, inClub }: { table: Snapshot; inClub: InClub }) {
  useRedrawEvery(5);
  const { club, place, endsAt } = inClub;
  const left = endsAt && table.status !== "over" ? (endsAt - Date.now()) / 1000 : undefined;
  if (left !== undefined && left <= 0) {
    return (
      <p class="club-line overtime" role="status">
        {t(table.slow || !table.board ? "online-time-up" : "online-last-round")}
      </p>
    );
  }
  return (
    <p class="club-line">
      <bdi>{place?.name || club}</bdi>
      {left !== undefined && <span>{timeLeft(left)}</span>}
    </p>
  );
}
