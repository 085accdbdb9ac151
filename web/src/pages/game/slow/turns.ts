// Whose turn it is in a slow game, and until when.

import { dayOf } from "../../../lib/days";
import { dated, type Saying, say } from "../../../lib/words";
import { isAutomatic, type Snapshot, shortNameAt } from "../connection/snapshot";

/** The person whose move the round on show waits for, if this is a slow game and they play in it. */
export function personOnTurn({ slow, status, board, seats, you }: Snapshot): number | undefined {
  const me = seats[you ?? -1];
  if (!slow || status !== "playing" || !me || me.resigned || !board || board.scene.result) return;
  const seat = board.players[board.scene.turn];
  return isAutomatic(seats[seat]) ? undefined : seat;
}

/** The facts by which a message names a moment. */
export function momentOf(seconds: number, now = new Date()) {
  const then = new Date(seconds * 1000);
  const inDays = (days: number) =>
    dayOf(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days));
  const day = { [inDays(0)]: "today", [inDays(1)]: "tomorrow" }[dayOf(then)];
  // A week away, the weekday would be taken for today.
  const date: Intl.DateTimeFormatOptions =
    dayOf(then) < inDays(7) ? { weekday: "long" } : { month: "short", day: "numeric" };
  const when = dated(then, { ...(!day && date), hour: "numeric", minute: "2-digit" });
  return { day: day ?? "later", when };
}

/** One that has run out is told in a notice. */
function limitOf({ slow }: Snapshot, seat: number | null) {
  const limit = slow?.limits.find((each) => each.seat === seat && !each.hasRunOut);
  return limit && momentOf(limit.runsOutAt);
}

export function ownLimit(table: Snapshot): Saying[] {
  const limit = limitOf(table, table.you);
  return limit ? [say("slow-your-limit", { day: limit.day, when: limit.when })] : [];
}

/** That nothing is lost by leaving, and who is waited for. */
export function leavingWords(table: Snapshot, seat: number): Saying[] {
  const scene = table.board?.scene;
  const hasMoved = !scene?.watching && scene?.moves.at(-1)?.side === 0;
  const [name, limit] = [shortNameAt(table, seat, 12), limitOf(table, seat)];
  return [
    say(hasMoved ? "slow-move-saved" : "slow-game-saved"),
    limit
      ? say("slow-their-limit", { name, day: limit.day, when: limit.when })
      : say("slow-their-turn", { name }),
  ];
}
