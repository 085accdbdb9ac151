// What the score sheet comes to, in few words.
import { plural } from "../../../lib/text";
import type { Sheet } from "../../../lib/wire";
import { type Snapshot, shortNameAt } from "../connection/snapshot";

/** Each side's games, where a match has several, as Hollywood does. */
export function gamesWon({ columns, sides }: Sheet): number[] | null {
  if (columns.length === 1) return null;
  return sides.map((_, side) => columns.filter((column) => column.winner === side).length);
}

export function shortSideName(table: Snapshot, side: number[]): string {
  if (side.length > 1 && table.you !== null) return side.includes(table.you) ? "Us" : "Them";
  const letters = table.sheet.sides.length > 2 || side.length > 1 ? 9 : 12;
  return side.map((seat) => shortNameAt(table, seat, letters)).join(" & ");
}

const FEATS: Record<string, string> = {
  big_gin: "big gin",
  gin: "gin",
  undercut: "an undercut",
  knock: "a knock",
};

/** The player's highest-scoring round, if they won any. */
export function bestRound({ sides, lines }: Sheet, seat: number | null): string | null {
  const mine = sides.findIndex((side) => seat !== null && side.includes(seat));
  const won = lines.flatMap(([kind, winner, points], index) =>
    winner === mine ? [{ feat: FEATS[kind], points, round: index + 1 }] : [],
  );
  const [best] = won.sort((a, b) => b.points - a.points);
  if (!best) return null;
  const whose = sides[mine]?.length === 1 ? "Your" : "Your side’s";
  const what = best.feat ? `${best.feat} in round` : "round";
  return `${whose} best: ${what} ${best.round}, for ${plural(best.points, "point")}.`;
}
