// Reading two scores as people type them, and putting them into words.

import type { ClubView, ResultRow } from "../../../lib/wire";
import { type Saying, say } from "../../../lib/words";
import { nameIn } from "../club";

export type Pair = [number, number];
export type Played = Pick<ResultRow, "game" | "players" | "points" | "playedAt">;

export const MOST_POINTS = 9999;
/** Hardly any last round takes a winner so far past the target. */
const FAR_PAST = 130;

/** Full-width digits, from an East Asian keyboard, count too. */
const plain = (text: string) => text.normalize("NFKC");

/** The two fields after `text` is put in one. "104 to 67" in either fills both. */
export function typedInto(fields: string[], side: number, text: string) {
  // A letter between digits, as in "1O4", is a slip and parts nothing.
  const [, first, second] = plain(text).match(/^\D*(\d+)(?!\p{L}\d)\D+(\d+)\D*$/u) ?? [];
  if (first && second) return { fields: [first, second], side: 1 };
  return { fields: fields.map((each, at) => (at === side ? text : each)), side };
}

/** Nothing, unless it is one whole number. What follows it may be the start of "to 67". */
export function scoreIn(text: string): number | undefined {
  const found = plain(text).match(/^\s*(\d+)\D*$/);
  return found ? Number(found[1]) : undefined;
}

/** A question, if the scores are possible but look like a slip of the finger. */
export function doubtAbout(points: Pair, target?: number | null): Saying | undefined {
  const [high, low] = [Math.max(...points), Math.min(...points)];
  if (!target) return;
  if (high < target) return say("result-doubt-under", { target });
  if (low >= target) return say("result-doubt-both", { target });
  if (high >= target + FAR_PAST) return say("result-doubt-over", { target, high });
}

export const namesIn = (club: ClubView, players: readonly number[]) =>
  players.map((each) => nameIn(club, each));

/** "Ann won, 104 to 67." */
export function verdict(club: ClubView, players: Pair, points: Pair): Saying {
  const winner = players[points[1] > points[0] ? 1 : 0];
  const scores = { high: Math.max(...points), low: Math.min(...points) };
  return winner === club.me
    ? say("result-you-won", scores)
    : say("result-won", { name: nameIn(club, winner), ...scores });
}

/** The scores of `players`, in the order of `wanted`. */
export const pointsFor = (wanted: Pair, players: Pair, points: Pair): Pair =>
  wanted[0] === players[0] ? points : [points[1], points[0]];

/** A phone that is not on HTTPS has no `randomUUID`. */
export const newGameId = () =>
  [Date.now(), ...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
