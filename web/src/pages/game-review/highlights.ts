// The two moves that a review leads with. Each is found with as few verdicts as will do.

import { isSlip } from "../../features/coach/advice";
import type { Judged } from "../../lib/wire";
import { type Saying, say } from "../../lib/words";
import type { Choice } from "./verdicts";

export interface Highlight extends Choice {
  verdict: Judged;
}

export interface Praise extends Highlight {
  why: Saying;
}

/** Either a search is over, with or without a move, or it needs one more verdict. */
export interface Sought<Found> {
  found?: Found;
  waitsFor?: Choice;
}

type VerdictOf = (choice: Choice) => Judged | undefined;

/** A sound move of the earlier kinds is likelier to have mattered. */
const VERBS = ["take", "knock", "biggin", "discard", "draw", "pass"];
/** Search seldom changes a move's gap by more than this. */
const SURPRISE = 2;
const SUSPECT = 0.5;

export const mostDoubtful = (choices: Choice[]) =>
  [...choices].sort((a, b) => b.move.doubt - a.move.doubt);

/** The costliest mistake. One that the nets did not suspect may yet turn up, as the rest are judged. */
export function toLearn(own: Choice[], verdictOf: VerdictOf): Sought<Highlight> {
  let found: Highlight | undefined;
  for (const choice of own) {
    const verdict = verdictOf(choice);
    if (verdict && isSlip(verdict) && verdict.cost > (found?.verdict.cost ?? 0))
      found = { ...choice, verdict };
  }
  const least = Math.max((found?.verdict.cost ?? 0) - SURPRISE, SUSPECT);
  const [waitsFor] = mostDoubtful(
    own.filter((each) => each.move.doubt >= least && !verdictOf(each)),
  );
  return waitsFor ? { waitsFor } : { found };
}

const kindOf = ({ move }: Choice) => VERBS.indexOf(move.action.split(" ")[0] ?? "");

/** A hint to take a card may also name the discard that follows. */
const wasHelped = ({ review, move }: Choice) =>
  review.decisions.some(
    ({ index, help }) => help.length > 0 && [move.index - 1, move.index].includes(index),
  );

/**
 * A best move, found unaided, where any other was a mistake; or else the most that is true.
 * Lay-offs never count, since the table offers to make them.
 */
export function doneWell(own: Choice[], verdictOf: VerdictOf): Sought<Praise> {
  const hopeful = own
    .filter((each) => kindOf(each) >= 0 && each.move.doubt < SURPRISE)
    .sort((a, b) => Number(a.move.doubt > 0) - Number(b.move.doubt > 0) || kindOf(a) - kindOf(b));
  const unaided = hopeful.filter((each) => !wasHelped(each));
  const kinds: [Choice[], (verdict: Judged) => Saying | false][] = [
    [
      unaided.filter((each) => each.move.doubt <= -SURPRISE),
      ({ lead }) => lead >= 1 && say("review-praise-mattered", { points: Math.round(lead) }),
    ],
    [unaided, ({ grade }) => grade === "best" && say("review-praise-best")],
    [unaided, (verdict) => !isSlip(verdict) && say("review-praise-good")],
    [hopeful, (verdict) => !isSlip(verdict) && say("review-praise-helped")],
  ];
  for (const [choices, praiseFor] of kinds) {
    for (const choice of choices) {
      const verdict = verdictOf(choice);
      if (!verdict) return { waitsFor: choice };
      const why = praiseFor(verdict);
      if (why) return { found: { ...choice, verdict, why } };
    }
  }
  return {};
}
