import { useEffect, useState } from "preact/hooks";
import { isSlip } from "../../features/coach/advice";
import { messageOf } from "../../lib/backend/api";
import type { Decision, RoundReview } from "../../lib/wire";

export const mistakesIn = (review: RoundReview) => review.decisions.filter((each) => each.costly);

/** The slip that lost the most points, of the mistakes if there are any. */
export const costliest = (decisions: Decision[]): Decision | undefined =>
  decisions
    .filter(isSlip)
    .sort((a, b) => Number(b.costly) - Number(a.costly) || b.pointsLost - a.pointsLost)[0];

/** Analyses the items one after another, and can be stopped and taken up again. */
export function useAnalysis<Item, Found>(
  items: Item[],
  analyse: (item: Item, signal: AbortSignal) => Promise<Found>,
  startsAtOnce: boolean,
) {
  const [found, setFound] = useState<Found[]>([]);
  const [isWanted, setWanted] = useState(startsAtOnce);
  const [error, setError] = useState<string>();
  const item = isWanted ? items[found.length] : undefined;
  const isRunning = item !== undefined;
  useEffect(() => {
    if (item === undefined) return;
    const request = new AbortController();
    setError(undefined);
    analyse(item, request.signal).then(
      (result) => request.signal.aborted || setFound([...found, result]),
      (failure) => {
        if (request.signal.aborted) return;
        setError(messageOf(failure));
        setWanted(false);
      },
    );
    return () => request.abort();
  }, [isRunning, found]);
  return { found, total: items.length, isRunning, error, setWanted };
}
