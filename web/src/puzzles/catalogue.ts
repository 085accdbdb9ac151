import { useApi } from "../api";
import { useStored } from "../storage";
import { useSolved } from "./solved";

export type Themes = Record<string, { label: string; habit: string; lesson: string }>;

interface Catalogue {
  daily: string;
  themes: Themes;
  puzzles: [id: string, theme: string, difficulty: string][];
}

/** The date where the player is, so that the daily puzzle turns over at their midnight. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const useCatalogue = () => useApi<Catalogue>(`puzzles?day=${today()}`);

/** The puzzles that match what the player chose to practise. */
export function usePractice(catalogue: Catalogue | undefined) {
  const [filter, setFilter] = useStored("puzzle-filter", { theme: "", difficulty: "" });
  const [solved] = useSolved();
  const matching = (theme: string) =>
    (catalogue?.puzzles ?? [])
      .filter((each) => [each[1], ""].includes(theme) && [each[2], ""].includes(filter.difficulty))
      .map(([id]) => id);
  const next = (theme: string, after = "") => {
    const all = matching(theme).filter((id) => id !== after);
    const fresh = all.filter((id) => !solved[id]);
    const pool = fresh.length ? fresh : all;
    return pool.find((id) => id > after) ?? pool[0];
  };
  return { filter, setFilter, solved, matching, next };
}
