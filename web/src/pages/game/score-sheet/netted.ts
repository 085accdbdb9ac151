// A partnership's round, table by table, as the side that is shown first sees it.

import type { BoardResult } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { type Snapshot, shortNameAt } from "../connection/snapshot";

export interface TableResult {
  words: string;
  /** Negative if the other side scored. */
  points: number;
}

/** The line of the score sheet that a deal counts in. */
export const lineOf = (table: Snapshot, deal: number) =>
  table.format === "partnership" ? Math.floor(deal / (table.seats.length / 2)) : deal;

function ourFirst(table: Snapshot, [a, b]: [number, number]): [number, number] {
  return table.sheet.sides[0]?.includes(a) ? [a, b] : [b, a];
}

function tableResult(table: Snapshot, { players, winner, points }: BoardResult): TableResult {
  const [ours, theirs] = ourFirst(table, players);
  const [name, other] = [shortNameAt(table, ours, 10), shortNameAt(table, theirs, 10)];
  const you = ours === table.you;
  if (winner === null) return { words: t("sheet-no-winner", { you, name, other }), points: 0 };
  const words = t(winner === ours ? "sheet-beat" : "sheet-lost-to", { you, name, other });
  return { words, points: winner === ours ? points : -points };
}

/** One's own table first. */
export function tableResults(table: Snapshot, line: number): TableResult[] {
  const isMine = ({ players }: BoardResult) => Number(players.includes(table.you ?? -1));
  return [...(table.sheet.netted[line] ?? [])]
    .sort((a, b) => isMine(b) - isMine(a))
    .map((result) => tableResult(table, result));
}

/** Whom a player meets in the round that is being played, as a list of one. */
export function opponentOf(table: Snapshot, seat: number, line: number): number[] {
  const finished = table.sheet.netted[line]?.map(({ players }) => players) ?? [];
  const pair = [...finished, ...table.inPlay].find((players) => players.includes(seat));
  return pair?.filter((other) => other !== seat) ?? [];
}
