import { useEffect, useState } from "preact/hooks";
import { dealtBefore } from "../../features/analysis-board/links";
import { breathe, call, messageOf } from "../../lib/backend/api";
import type { ListedRound, RoundReview } from "../../lib/wire";
import type { Saying } from "../../lib/words";
import { doneWell, type Highlight, type Praise } from "./highlights";

export const puzzleAt = ({ review, move }: Highlight) =>
  `/puzzles/mine?${dealtBefore(review.dealt, move.index)}`;

/** A game file's lone, nameless player. From the other seat they need another name. */
export const isYou = (name: Saying) => name.id === "common-you";

export type Analyse = (round: ListedRound, signal: AbortSignal) => Promise<RoundReview>;

/** The latest game's rounds by their numbers, so that coming back from a puzzle takes no time. */
let kept = { game: "", found: new Map<number, RoundReview>() };

/** Analyses the rounds one after another, and can be stopped and taken up again. */
export function useAnalysis(game: string, rounds: ListedRound[], analyse: Analyse) {
  const [found, setFound] = useState(() =>
    kept.game === game ? kept.found : new Map<never, never>(),
  );
  const [isWanted, setWanted] = useState(true);
  const [error, setError] = useState<string>();
  const round = isWanted ? rounds.find(({ number }) => !found.has(number)) : undefined;
  useEffect(() => {
    if (round === undefined) return;
    const request = new AbortController();
    setError(undefined);
    analyse(round, request.signal).then(
      (result) => {
        if (request.signal.aborted) return;
        kept = { game, found: new Map(found).set(round.number, result) };
        setFound(kept.found);
      },
      (failure) => {
        if (request.signal.aborted) return;
        setError(messageOf(failure));
        setWanted(false);
      },
    );
    return () => request.abort();
  }, [round?.number]);
  return { found, total: rounds.length, isRunning: !!round, error, setWanted };
}

/** Nothing until the search is over. It may end without praise. */
export function usePraise(reviews: RoundReview[]) {
  const [settled, setSettled] = useState<{ praise?: Praise; reviews: RoundReview[] }>();
  useEffect(() => {
    if (reviews.length === 0) return;
    const request = new AbortController();
    async function rank(position: string) {
      await breathe();
      request.signal.throwIfAborted();
      return (await call("analysis.analyse", { position }, request.signal)).moves;
    }
    doneWell(reviews, rank).then(
      (praise) => request.signal.aborted || setSettled({ praise, reviews }),
    );
    return () => request.abort();
  }, [reviews.length]);
  return settled;
}
