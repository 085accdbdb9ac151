// A table as this browser may see it.

import { shownName } from "../../../features/invitations/names";
import { shortName } from "../../../lib/names";
import type * as wire from "../../../lib/wire";
import { t } from "../../../lib/words";

export interface Board extends wire.Board {
  /** When the move is due. The browser adds this as `secondsLeft` arrives. */
  dueAt?: number;
}

export interface InClub extends wire.ClubAtTable {
  /** Of the tournament's page, or the club's. */
  address: string;
  /** When the game's time is up, by this browser's clock. */
  endsAt?: number;
}

export interface Snapshot extends wire.Snapshot {
  /** As this page's address has it. */
  code: string;
  board: Board | null;
  inClub?: InClub;
}

const timed = (board: Board): Board => ({
  ...board,
  dueAt: board.secondsLeft ? Date.now() + board.secondsLeft * 1000 : undefined,
});

/** The table after an update, or null if an earlier one has been missed. */
export function updated(
  table: Snapshot,
  update: wire.SnapshotUpdate | wire.MoveUpdate,
): Snapshot | null {
  if (update.type === "table") {
    const { type, ...parts } = update;
    return { ...table, ...parts, ...(parts.board && { board: timed(parts.board) }) };
  }
  const { board } = table;
  const { type, after, move, turn, own, ...facts } = update;
  if (board?.ply !== after) return null;
  const moves = [...board.scene.moves, move].slice(-board.movesKept);
  const scene = { ...board.scene, ...turn, ...own, moves };
  return { ...table, board: timed({ ...board, ...facts, scene }) };
}

export const hasStandardRules = (table: Snapshot) =>
  table.rules.name.id === "variant-rules-standard";

export const isInTournament = (table: Snapshot) => !!table.tournament && !table.series;

/** Whether the host chose the players. They have no hints, and one who walks off may be beaten. */
export const isPaired = (table: Snapshot) => table.strangers || isInTournament(table);

export const seatName = (table: Snapshot, seat: number) => shownName(table.seats[seat]?.name ?? "");

/** A label. A sentence needs a variant for "you" instead. */
export const nameAt = (table: Snapshot, seat: number) =>
  seat === table.you ? t("common-you") : seatName(table, seat);

/** A computer's name is short already, and its number tells it from its twin. */
export function shortNameAt(table: Snapshot, seat: number, letters: number): string {
  if (seat === table.you || table.seats[seat]?.bot) return nameAt(table, seat);
  const others = table.seats.filter((_, other) => other !== seat).map(({ name }) => name);
  return shortName(nameAt(table, seat), letters, others);
}

/** Resigning ends a game for two. One that a stranger walked off from may be played on. */
export function hasStandIn({ seats, status, slow }: Snapshot, seat: number): boolean {
  const { stoodIn, resigned, forfeited } = seats[seat] ?? {};
  const isPlayedOn = forfeited && !slow && status === "playing";
  return !!(stoodIn || (resigned && seats.length > 2) || isPlayedOn);
}

/** Who makes a seat's moves, which may not be whose seat it is. */
export function playerName(table: Snapshot, seat: number): string {
  if (!hasStandIn(table, seat)) return nameAt(table, seat);
  if (seat === table.you) return t("game-computer-for-you");
  return t("game-computer-for", { name: shortNameAt(table, seat, 10) });
}

/** Those who share this player's score. */
export function partnersOf({ sheet, you }: Snapshot): number[] {
  const side = sheet.sides.find((seats) => seats.includes(you ?? -1)) ?? [];
  return side.filter((seat) => seat !== you);
}

export const isAutomatic = (seat: wire.Seat | undefined) =>
  !!seat && (seat.bot !== null || seat.stoodIn || seat.resigned);

export const isAway = (seat: wire.Seat | undefined) =>
  !!seat?.name && !seat.here && !isAutomatic(seat);

/** The deals that wait for this browser to say that it is ready. */
export const dealsAwaitingMe = (table: Snapshot) =>
  table.nextDeals.filter((deal) => table.you !== null && deal.awaited.includes(table.you));
