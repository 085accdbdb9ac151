import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../lib/backend/api";
import type { ListedRound, RoundReview } from "../../lib/wire";
import type { Saying } from "../../lib/words";
import type { Choice, Verdicts } from "./verdicts";

export const puzzleAt = (known: Verdicts, choice: Choice) =>
  `/puzzles/mine?${known.position(choice)}`;

/** A game file's lone, nameless player. From the other seat they need another name. */
export const isYou = (name: Saying) => name.id === "common-you";

export type Analyse = (round: ListedRound, signal: AbortSignal) => Promise<RoundReview>;

/** The latest game's rounds by their numbers, so that coming back from a puzzle takes no time. */
let kept = { game: "", found: new Map<number, RoundReview>() };

/** Fetches the rounds one after another. Their moves are not judged yet. */
export function useRounds(game: string, rounds: ListedRound[], analyse: Analyse) {
  const [found, setFound] = useState(() =>
    kept.game === game ? kept.found : new Map<never, never>(),
  );
  const [error, setError] = useState<string>();
  const round = error ? undefined : rounds.find(({ number }) => !found.has(number));
  useEffect(() => {
    if (round === undefined) return;
    const request = new AbortController();
    analyse(round, request.signal).then(
      (result) => {
        if (request.signal.aborted) return;
        kept = { game, found: new Map(found).set(round.number, result) };
        setFound(kept.found);
      },
      (failure) => request.signal.aborted || setError(messageOf(failure)),
    );
    return () => request.abort();
  }, [round?.number]);
  return { found, error, retry: () => setError(undefined) };
}
