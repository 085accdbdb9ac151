import { useEffect, useState } from "preact/hooks";
import { api, messageOf } from "../../lib/backend/api";
import type { Skill, TableMarks } from "../../lib/wire";

export const markTable = (table: string, signal?: AbortSignal) =>
  api<TableMarks>(`tables/${table}/marks`, {}, signal);

/** Shows a reply at once, and again when the rounds that it lacks have been marked. */
export function useMarked<T>(path: string, skillIn: (reply: T) => Skill) {
  const [state, setState] = useState<{ data?: T; error?: string; gamesLeft?: number }>({});
  useEffect(() => {
    const request = new AbortController();
    async function load() {
      const data = await api<T>(path, undefined, request.signal);
      const { unmarked } = skillIn(data);
      for (const [done, table] of unmarked.entries()) {
        setState({ data, gamesLeft: unmarked.length - done });
        await markTable(table, request.signal);
      }
      setState({ data: unmarked.length ? await api<T>(path, undefined, request.signal) : data });
    }
    load().catch(
      (error) =>
        request.signal.aborted || setState(({ data }) => ({ data, error: messageOf(error) })),
    );
    return () => request.abort();
  }, [path]);
  return state;
}
