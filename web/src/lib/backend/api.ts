import { useEffect, useState } from "preact/hooks";
import { backend } from "#backend";

const posts = new Set<Promise<unknown>>();
let alone: Promise<unknown> | undefined;

/** GETs the path, or POSTs the body to it. A failure throws words for the player. */
export function api<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
  if (body && alone) return alone.then(() => api(path, body, signal));
  const reply = backend.request(path, body, signal);
  const forget = () => posts.delete(reply);
  if (body) posts.add(reply);
  reply.then(forget, forget);
  return reply as Promise<T>;
}

/** POSTs while no other POST is under way. */
export function apiAlone<T>(path: string, body: object): Promise<T> {
  if (alone) return alone.then(() => apiAlone(path, body));
  const reply = Promise.allSettled(posts).then(() => backend.request(path, body));
  const open = () => (alone = undefined);
  alone = reply.then(open, open);
  return reply as Promise<T>;
}

/** Every page of a list, one after another. */
export async function* pagesOf<T extends { next: string | null }>(path: string) {
  for (let query: string | null = ""; query !== null; ) {
    const page: T = await api<T>(path + query);
    yield page;
    query = page.next && `?before=${encodeURIComponent(page.next)}`;
    if (query) await breathe();
  }
}

/** Keeps a long run of requests under a server's limit. */
export const breathe = () => new Promise((resolve) => setTimeout(resolve, 21));

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function useApi<T>(path: string): { data?: T; error?: string } {
  const [state, setState] = useState<{ data?: T; error?: string }>({});
  useEffect(() => {
    const request = new AbortController();
    api<T>(path, undefined, request.signal).then(
      (data) => setState({ data }),
      (error) => request.signal.aborted || setState({ error: messageOf(error) }),
    );
    return () => request.abort();
  }, [path]);
  return state;
}

/** The reply to this very body, or nothing: an answer to an earlier one is dropped. */
export function useAnswer<T>(path: string, body: object | null): { data?: T; error?: string } {
  const key = body && path + JSON.stringify(body);
  const [state, setState] = useState<{ key?: string | null; data?: T; error?: string }>({});
  useEffect(() => {
    if (!body || (state.key === key && state.data)) return;
    const request = new AbortController();
    api<T>(path, body, request.signal).then(
      (data) => request.signal.aborted || setState({ key, data }),
      (error) => request.signal.aborted || setState({ key, error: messageOf(error) }),
    );
    return () => request.abort();
  }, [key]);
  return state.key === key ? state : {};
}
