import { useState } from "preact/hooks";
import { useSolved } from "../../features/learning/solvedPuzzles";
import { call, useCall } from "../../lib/backend/api";
import { today } from "../../lib/days";
import { useStored } from "../../lib/storage";
import type { PuzzleList, PuzzleRatings } from "../../lib/wire";
import { say } from "../../lib/words";

export const DIFFICULTIES = {
  easy: say("puzzles-easy"),
  medium: say("puzzles-medium"),
  hard: say("puzzles-hard"),
};

/** In rating points: puzzles this much further off than the nearest do as well. */
const AS_NEAR = 60;

export const useCatalogue = () => useCall("practice.puzzles", { today: today() });

/** The puzzles that match what the player chose to practise, served near their rating. */
export function usePractice(catalogue: PuzzleList | undefined) {
  const [filter, setFilter] = useStored("puzzle-filter", { theme: "", difficulty: "" });
  const [solved] = useSolved();
  const atFirst = useCall("practice.puzzle_ratings", {}).data;
  const [since, setRatings] = useState<PuzzleRatings>();
  const ratings = since ?? atFirst;
  const rerate = () => call("practice.puzzle_ratings", {}).then(setRatings);
  const matching = (theme: string) =>
    (catalogue?.puzzles ?? [])
      .filter((each) => [each[1], ""].includes(theme) && [each[2], ""].includes(filter.difficulty))
      .map(([id]) => id);
  const next = (theme: string, after = "") => {
    const spared = [after, catalogue?.daily, ...(catalogue?.coming ?? [])];
    const all = matching(theme).filter((id) => !spared.includes(id));
    const fresh = all.filter((id) => !solved[id]);
    const untried = fresh.filter((id) => !ratings?.tried.includes(id));
    const gap = (id: string) => Math.abs((ratings?.puzzles[id] ?? 0) - (ratings?.rating ?? 0));
    const nearest = Math.min(...untried.map(gap));
    const near = untried.filter((id) => gap(id) <= nearest + AS_NEAR);
    const pool = [near, fresh].find((some) => some.length) ?? all;
    // The daily puzzle goes up through the ids, so practice goes down from it.
    const below = pool.filter((id) => id < (after || catalogue?.daily || ""));
    return below.at(-1) ?? pool.at(-1);
  };
  return { filter, setFilter, solved, matching, next, ratings, rerate };
}
