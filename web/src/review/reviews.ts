import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api";
import type { Judged, Position, Style } from "../coach/advice";
import type { Layout, Scene } from "../table/scene";

export interface ListedRound {
  number: number;
  opponent: string;
  kind: string;
  /** Negative if the opponent scored. */
  points: number;
}

export interface Split {
  result: number;
  luck: number;
  skill: number;
  opponent_skill: number;
}

export interface RoundReview {
  opponent: Style;
  frames: { scene: Scene; theirs: Layout }[];
  expected: number[];
  decisions: (Judged & { index: number; position: Position })[];
  split: Split;
}

export const mistakesIn = (review: RoundReview) => review.decisions.filter((each) => each.costly);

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
