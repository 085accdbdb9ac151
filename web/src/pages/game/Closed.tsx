import { useSeen } from "../../features/inbox/useSeen";
import { type Saying, say, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { type Snapshot, seatName } from "./connection/snapshot";

/** A table doesn't say who closed it, so only this browser's own doing is put down to anybody. */
export function closedWords(table: Snapshot, closedHere: boolean): [title: Saying, why?: Saying] {
  const { challenger, isRematch, seats, you } = table;
  if (you === null) return [say("game-closed")];
  if (challenger === null && !isRematch) {
    if (!table.strangers) return [say("game-closed")];
    if (seats.some((seat) => !seat.name)) return [say("game-stopped-looking")];
    return [say("game-never-began"), closedHere ? undefined : say("game-somebody-missing")];
  }
  const title = say(isRematch ? "game-rematch-off" : "game-challenge-off");
  if (challenger === null) return [title];
  if (closedHere) return [title, say(you === challenger ? "game-withdrew" : "game-declined")];
  if (you !== challenger)
    return [title, say("game-no-longer-asking", { name: seatName(table, challenger) })];
  if (seats.length > 2) return [title, say("game-not-all-accepted")];
  return [title, say("game-not-accepted", { name: seatName(table, 1 - you) })];
}

/** A table that ended before its first deal. */
export function Closed({ table, closedHere }: { table: Snapshot; closedHere: boolean }) {
  const [title, why] = closedWords(table, closedHere);
  useSeen(table.code, table.you !== null);
  const mayLook = table.strangers && table.you !== null;
  return (
    <Page title={t(title)}>
      <div class="panel stack">
        <p>{t([why ?? [], say("game-never-dealt")].flat())}</p>
        <p class="row fill">
          <Button label={t("frame-go-home")} look={mayLook ? "" : "primary"} href="/" />
          {mayLook && <Button label={t("game-look-again")} look="primary" href="/anyone" />}
        </p>
      </div>
    </Page>
  );
}
