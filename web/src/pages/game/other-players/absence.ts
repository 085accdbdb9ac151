// What a player may do about somebody who is not playing, as `app/tables/absence.py` allows it.
import {
  isAutomatic,
  isAway,
  isInTournament,
  isPaired,
  type Snapshot,
} from "../connection/snapshot";

/** After keeping the others waiting so long, even somebody who is connected counts as gone. */
export const IDLE_SECONDS = 120;
export const MOVES_MISSED = 2;

/** The seconds that a paired player has to move, to come back, and to come at all. */
export const patienceAt = (table: Snapshot) =>
  isInTournament(table)
    ? { idle: 300, away: 120, late: 300 }
    : { idle: IDLE_SECONDS, away: 30, late: 30 };

/** Whether this browser's player is in a game that is still on. */
export function isInGame({ status, seats, you }: Snapshot): boolean {
  const me = seats[you ?? -1];
  return status === "playing" && !!me && !me.resigned;
}

/** In a slow game, being away is the usual thing. */
export const isMissed = (table: Snapshot, seat: number) => !table.slow && isAway(table.seats[seat]);

export const isLiveWithFriends = (table: Snapshot) =>
  isInGame(table) && !table.slow && !isPaired(table) && !table.solo;

/** With a stranger, or in a tournament. */
export const isLiveAndPaired = (table: Snapshot) =>
  isInGame(table) && !table.slow && isPaired(table) && !isPlayingOn(table);

/** Whether the other has walked off, and this player, who has won, plays on against the computer. */
export const isPlayingOn = (table: Snapshot) =>
  isInGame(table) && table.seats.length === 2 && table.seats.some((seat) => seat.forfeited);

/** The people who are to move on the board in view, or else to be ready for a deal. */
export function waitedFor({ board, nextDeals, seats }: Snapshot): number[] {
  const awaited =
    board && !board.scene.result
      ? [board.players[board.scene.turn]]
      : nextDeals.flatMap((deal) => deal.awaited);
  return awaited.filter((seat) => !isAutomatic(seats[seat]));
}

export const mayAskComputer = (table: Snapshot, seat: number) =>
  isLiveWithFriends(table) && seat !== table.you && !table.yetToAccept.includes(seat);

/** Seats that the computer plays until their people are back. */
export const playedFor = ({ seats, you }: Snapshot) =>
  [...seats.keys()].filter((seat) => seat !== you && seats[seat]?.stoodIn && !seats[seat].resigned);

/** In a slow game, the seats whose limit has run out. */
export const outOfTime = (table: Snapshot) =>
  (isInGame(table) ? (table.slow?.limits ?? []) : [])
    .filter((limit) => limit.hasRunOut)
    .map((limit) => limit.seat);
