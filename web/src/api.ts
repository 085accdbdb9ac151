import { useEffect, useState } from "preact/hooks";

const UNREACHABLE = "Can’t reach the server. Check your connection, and try again.";

/** GETs the path, or POSTs the body to it. A failure throws the server's own words. */
export async function api<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, { ...post, signal }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!response?.ok || reply === null) throw new Error(reply?.error ?? UNREACHABLE);
  return reply;
}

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
