import { useEffect, useState } from "preact/hooks";
import { call, messageOf } from "../../lib/backend/api";
import type { Deepened } from "../../lib/wire";

interface Search {
  position: string;
  action: string;
  isRunning: boolean;
  found?: Deepened;
  error?: string;
}

/** Plays the best few moves out, a stretch at a time. Leaving the position stops it. */
export function useDeeper(position: string | null) {
  const [latest, setSearch] = useState<Search>();
  const search = latest?.position === position ? latest : undefined;
  useEffect(() => {
    if (!search?.isRunning) return;
    const request = new AbortController();
    const { position, action, found } = search;
    const note = (news: Partial<Search>) =>
      request.signal.aborted || setSearch({ ...search, ...news });
    const asked = { position, action, done: found?.done ?? 0 };
    call("analysis.deepen", asked, request.signal).then(
      (more) => note({ found: more, isRunning: more.done < more.deals }),
      (failure) => note({ error: messageOf(failure), isRunning: false }),
    );
    return () => request.abort();
  }, [search]);

  /** Whether what has been found so far takes in this move. */
  const covers = (action = "") =>
    !!search?.found && (!action || search.found.moves.some((move) => move.action === action));
  return {
    ...search,
    covers,
    start: (action = "") =>
      setSearch(
        search && covers(action)
          ? { ...search, isRunning: true, error: undefined }
          : position
            ? { position, action, isRunning: true }
            : undefined,
      ),
    cancel: () => setSearch(search && { ...search, isRunning: false }),
  };
}

export type Deeper = ReturnType<typeof useDeeper>;
