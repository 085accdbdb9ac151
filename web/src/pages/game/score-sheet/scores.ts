// What the score sheet comes to, in few words.

import type { Sheet } from "../../../lib/wire";
import { listed, type Saying, say, t } from "../../../lib/words";
import { type Snapshot, shortNameAt } from "../connection/snapshot";

/** Each side's games, where a match has several, as Hollywood does. */
export function gamesWon({ columns, sides }: Sheet): number[] | null {
  if (columns.length === 1) return null;
  return sides.map((_, side) => columns.filter((column) => column.winner === side).length);
}

export function shortSideName(table: Snapshot, side: number[]): string {
  if (side.length > 1 && table.you !== null)
    return side.includes(table.you) ? t("sheet-us") : t("sheet-them");
  const letters = table.sheet.sides.length > 2 || side.length > 1 ? 9 : 12;
  return listed(side.map((seat) => shortNameAt(table, seat, letters)));
}

/** The player's highest-scoring round, if they won any. */
export function bestRound({ sides, lines }: Sheet, seat: number | null): Saying | null {
  const mine = sides.findIndex((side) => seat !== null && side.includes(seat));
  const won = lines.flatMap(([kind, winner, points], index) =>
    winner === mine ? [{ kind, points, round: index + 1 }] : [],
  );
  const [best] = won.sort((a, b) => b.points - a.points);
  if (!best) return null;
  const { kind, round, points } = best;
  return sides[mine]?.length === 1
    ? say("sheet-best", { kind, round, points })
    : say("sheet-side-best", { round, points });
}
