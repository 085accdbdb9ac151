// A slow game deals again at once, so the page itself stays on each round that has ended.

import type { Board, Sheet } from "../../../lib/wire";
import { type Saying, say } from "../../../lib/words";
import { type Snapshot, shortNameAt } from "../connection/snapshot";
import { lineOf } from "../score-sheet/netted";

/** The sheet when it had only so many lines. */
export function sheetAt(sheet: Sheet, count: number): Sheet {
  const later = sheet.lines.slice(count);
  if (!later.length) return sheet;
  const columns = sheet.columns.map((column, index) => {
    const added = later.filter(([, , , counted]) => counted.includes(index));
    if (!added.length) return column;
    const scores = column.scores.map((score, side) =>
      added.reduce((left, [, won, points]) => (won === side ? left - points : left), score),
    );
    const none = scores.map(() => 0);
    return { scores, gameBonus: none, shutoutBonus: none, boxBonus: none, winner: null };
  });
  const scores = columns.find((column) => column.winner === null)?.scores ?? sheet.scores;
  const [lines, netted] = [sheet.lines.slice(0, count), sheet.netted.slice(0, count)];
  return { ...sheet, lines, netted, columns, scores };
}

/** A round robin's sheet is of the game in hand, and has nothing of an earlier one. */
export const isOnSheet = (table: Snapshot, round: Board) =>
  round.players.every((seat) => table.sheet.sides.flat().includes(seat));

/** The table as it stood when one of its `roundsToShow` had just ended. */
export function tableAfter(table: Snapshot, round: Board): Snapshot {
  const since = [...table.roundsToShow, table.board].filter(
    (each) => each?.scene.result && each.number > round.number,
  );
  const count = table.standings.length
    ? table.sheet.lines.length - since.length
    : lineOf(table, round.number) + 1;
  const sheet = isOnSheet(table, round) ? sheetAt(table.sheet, count) : table.sheet;
  return { ...table, status: "playing", board: round, sheet };
}

/** Nobody makes their own lay-offs in a slow game, so the showdown says what they were. */
export function layOffsMade(table: Snapshot, { scene, players }: Board): Saying | undefined {
  const { result } = scene;
  if (!table.slow || !result || result.kind === "draw") return;
  const cards = result.melds.flatMap((meld) => meld.laid);
  const defender = players[result.knocker ? 0 : 1];
  if (!cards.length) return;
  return defender === table.you
    ? say("slow-laid-off-for-you", { cards })
    : say("slow-laid-off-for-them", { cards, name: shortNameAt(table, defender, 12) });
}
