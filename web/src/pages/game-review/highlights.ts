// The two moves that a review leads with.

import { isSlip } from "../../features/coach/advice";
import type { Decision, Rated, RoundReview } from "../../lib/wire";
import { type Saying, say } from "../../lib/words";

/** One of the player's decisions, in its round. */
export interface Highlight {
  review: RoundReview;
  move: Decision;
}

export interface Praise extends Highlight {
  why: Saying;
}

/** A sound move of the earlier kinds is likelier to have mattered. */
const VERBS = ["take", "knock", "biggin", "discard", "draw", "pass"];

export const movesIn = (reviews: RoundReview[]): Highlight[] =>
  reviews.flatMap((review) => review.decisions.map((move) => ({ review, move })));

/** The move that lost the most points, of the costly ones if there are any. */
export const toLearn = (reviews: RoundReview[]): Highlight | undefined =>
  movesIn(reviews)
    .filter(({ move }) => isSlip(move))
    .sort(
      ({ move: a }, { move: b }) =>
        Number(b.costly) - Number(a.costly) || b.pointsLost - a.pointsLost,
    )[0];

const positionOf = ({ review, move }: Highlight) => review.frames[move.index]?.position ?? "";
const kindOf = ({ move }: Highlight) => VERBS.indexOf(move.action.split(" ")[0] ?? "");

/** A hint to take a card may also name the discard that follows. */
const wasHelped = ({ review, move }: Highlight) =>
  review.decisions.some(
    ({ index, help }) => help.length > 0 && [move.index - 1, move.index].includes(index),
  );

/**
 * A best move, found unaided, where any other was a mistake; or else the most that is true.
 * Lay-offs never count, since the table offers to make them.
 */
export async function doneWell(
  reviews: RoundReview[],
  rank: (position: string) => Promise<Rated[]>,
): Promise<Praise | undefined> {
  const sound = movesIn(reviews)
    .filter((each) => kindOf(each) >= 0 && !isSlip(each.move))
    .sort((a, b) => kindOf(a) - kindOf(b));
  const own = sound.filter((each) => !wasHelped(each));
  const best = own.filter(({ move }) => move.grade === "best");
  try {
    for (const each of best) {
      const others = (await rank(positionOf(each))).slice(1);
      const points = Math.floor(Math.min(...others.map((other) => other.pointsLost)));
      if (others.length > 0 && others.every(isSlip) && points >= 1)
        return { ...each, why: say("review-praise-mattered", { points }) };
    }
  } catch {
    // The lesser praise is true without a ranking.
  }
  if (best[0]) return { ...best[0], why: say("review-praise-best") };
  if (own[0]) return { ...own[0], why: say("review-praise-good") };
  return sound[0] && { ...sound[0], why: say("review-praise-helped") };
}
