import { type Saying, say } from "../../lib/words";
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
