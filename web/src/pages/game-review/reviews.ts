import { useEffect, useState } from "preact/hooks";
import { isSlip } from "../../features/coach/advice";
import { messageOf } from "../../lib/backend/api";
import type { Decision, ListedRound, RoundReview } from "../../lib/wire";

export const mistakesIn = (review: RoundReview) => review.decisions.filter((each) => each.costly);

/** The slip that lost the most points, of the mistakes if there are any. */
export const costliest = (decisions: Decision[]): Decision | undefined =>
  decisions
    .filter(isSlip)
    .sort((a, b) => Number(b.costly) - Number(a.costly) || b.pointsLost - a.pointsLost)[0];

export type Analyse = (round: ListedRound, signal: AbortSignal) => Promise<RoundReview>;

/** Analyses the rounds one after another, and can be stopped and taken up again. */
export function useAnalysis(rounds: ListedRound[], analyse: Analyse) {
  const [found, setFound] = useState<RoundReview[]>([]);
  const [isWanted, setWanted] = useState(true);
  const [error, setError] = useState<string>();
  const round = isWanted ? rounds[found.length] : undefined;
  const isRunning = round !== undefined;
  useEffect(() => {
    if (round === undefined) return;
    const request = new AbortController();
    setError(undefined);
    analyse(round, request.signal).then(
      (result) => request.signal.aborted || setFound([...found, result]),
      (failure) => {
        if (request.signal.aborted) return;
        setError(messageOf(failure));
        setWanted(false);
      },
    );
    return () => request.abort();
  }, [isRunning, found]);
  return { found, total: rounds.length, isRunning, error, setWanted };
}
