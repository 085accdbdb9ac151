// A partnership's round, table by table, as the side that is shown first sees it.

import { verbatim } from "../../../lib/text";
import type { BoardResult } from "../../../lib/wire";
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

export function matchWords(table: Snapshot, players: [number, number], verb: string): string {
  const names = ourFirst(table, players).map((seat) => verbatim(shortNameAt(table, seat, 10)));
  return names.join(` ${verb} `);
}

function tableResult(table: Snapshot, { players, winner, points }: BoardResult): TableResult {
  if (winner === null) return { words: matchWords(table, players, "drew with"), points: 0 };
  const isOurs = winner === ourFirst(table, players)[0];
  const words = matchWords(table, players, isOurs ? "beat" : "lost to");
  return { words, points: isOurs ? points : -points };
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
