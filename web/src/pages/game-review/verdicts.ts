// The coach's verdicts on a review's moves, which are fetched one at a time as they are needed.

import { useEffect, useState } from "preact/hooks";
import { dealtBefore, deepened, stating } from "../../features/analysis-board/links";
import { breathe, call, messageOf } from "../../lib/backend/api";
import { load, save } from "../../lib/storage";
import type { Decision, Judged, RoundReview } from "../../lib/wire";

/** A decision, in its round. */
export interface Choice {
  review: RoundReview;
  move: Decision;
}

/** They last for as long as their reviews are kept. */
const fetched = new WeakMap<Decision, { usual?: Judged; deep?: Judged }>();
const DEEP_REMEMBERED = 40;

/** The positions in which the player has gone deeper. That outlasts a reload. */
export const deepPositions = () => load("deeper", { positions: [] as string[] }).positions;

export const noteDeepened = (position: string) =>
  save("deeper", { positions: [position, ...deepPositions()].slice(0, DEEP_REMEMBERED) });

export const choicesIn = (reviews: RoundReview[], side?: 0 | 1): Choice[] =>
  reviews.flatMap((review) =>
    review.decisions.flatMap((move) => (move.side === (side ?? move.side) ? { review, move } : [])),
  );

/** What is known just now. */
export function verdicts(deep = deepPositions()) {
  const isDeep = ({ review, move }: Choice) =>
    deep.includes(review.frames[move.index]?.position ?? "");
  const of = (choice: Choice) => fetched.get(choice.move)?.[isDeep(choice) ? "deep" : "usual"];
  return {
    isDeep,
    of,
    /** With its true cards, at the player's depth. */
    position(choice: Choice) {
      const before = dealtBefore(choice.review.dealt, choice.move.index);
      const seated = choice.move.side
        ? stating(before, "opponent", choice.review.ownStyle)
        : before;
      return isDeep(choice) ? deepened(seated) : seated;
    },
    /** Nothing until all are judged. Points lost are the same at any depth. */
    pointsLost(choices: Choice[]): number | undefined {
      const found = choices.map(({ move }) => fetched.get(move)?.usual ?? fetched.get(move)?.deep);
      if (found.includes(undefined)) return undefined;
      return found.reduce((sum, each) => sum + (each?.pointsLost ?? 0), 0);
    },
  };
}

export type Verdicts = ReturnType<typeof verdicts>;

/** Has the first of these judged that is not yet, and redraws. `shown` goes before the queue. */
export function useJudging(known: Verdicts, shown: Choice | undefined, queue: Choice[]) {
  const [, setJudged] = useState({});
  const [failure, setFailure] = useState<{ error: string; shown?: Decision }>();
  // Turning to another move is another try.
  const error = failure?.shown === shown?.move ? failure?.error : undefined;
  const next = error ? undefined : [shown ?? [], queue].flat().find((each) => !known.of(each));
  const depth = next && known.isDeep(next) ? "deep" : "usual";
  useEffect(() => {
    if (!next) return;
    const request = new AbortController();
    const { move } = next;
    const asked = { position: known.position(next), action: move.action, can_wait: next !== shown };
    (asked.can_wait ? breathe() : Promise.resolve())
      .then(() => call("analysis.judge", asked, request.signal))
      .then(
        (judged) => {
          fetched.set(move, { ...fetched.get(move), [depth]: judged });
          setJudged({});
        },
        (why) =>
          request.signal.aborted || setFailure({ error: messageOf(why), shown: shown?.move }),
      );
    return () => request.abort();
  }, [next?.move, depth]);
  return { error, retry: () => setFailure(undefined) };
}
