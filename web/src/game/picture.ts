// A table as this browser may see it. `server/tables/picture.py` is the other half.
import type { Card } from "../cards/card";
import type { Scene } from "../table/scene";
import { listed } from "../ui/text";

export interface Seat {
  name: string;
  bot: string | null;
  here: boolean;
  stoodIn: boolean;
  resigned: boolean;
  allowsHelp: boolean;
}

export interface Board {
  number: number;
  ply: number;
  /** The seats on the near and the far side. */
  players: [number, number];
  scene: Scene;
  canUndo: boolean;
  secondsLeft: number | null;
  /** When the move is due. The browser adds this as the picture arrives. */
  dueAt?: number;
  fingerprint: string;
  revealed: { seeds: string[]; deck: Card[] } | null;
}

export interface NextDeal {
  number: number;
  players: [number, number];
  fingerprint: string;
  awaited: number[];
}

export interface Sheet {
  /** The seats that share each score, with the viewer's own first. */
  sides: number[][];
  lines: [kind: string, winner: number | null, points: number, columns: number[]][];
  columns: { scores: number[]; gameBonus: number[]; boxBonus: number[]; winner: number | null }[];
  scores: number[];
  totals: number[];
  target: number | null;
}

export interface Picture {
  you: number | null;
  format: string;
  rules: { name: string; words: string[] };
  clock: number | null;
  status: "seating" | "playing" | "over";
  seats: Seat[];
  board: Board | null;
  inPlay: [number, number][];
  nextDeals: NextDeal[];
  sheet: Sheet;
  standings: { player: number; games_won: number; games_played: number; points: number }[];
  winners: number[];
  solo: boolean;
  practice: boolean;
  helpAllowed: boolean;
  phrase: [ply: number, seat: number, words: string] | null;
  rematch: string | null;
}

export const nameAt = (table: Picture, seat: number) =>
  seat === table.you ? "You" : (table.seats[seat]?.name ?? "");

export function sideName(table: Picture, seats: number[]): string {
  const meFirst = [...seats].sort((a, b) => Number(b === table.you) - Number(a === table.you));
  return listed(meFirst.map((seat) => nameAt(table, seat)));
}

export const isAutomatic = (seat: Seat | undefined) =>
  !!seat && (seat.bot !== null || seat.stoodIn || seat.resigned);

export const isAway = (seat: Seat | undefined) => !!seat?.name && !seat.here && !isAutomatic(seat);

/** The deals that wait for this browser to say that it is ready. */
export const dealsAwaitingMe = (table: Picture) =>
  table.nextDeals.filter((deal) => table.you !== null && deal.awaited.includes(table.you));
