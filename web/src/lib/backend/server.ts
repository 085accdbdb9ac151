import { WIRE } from "../wire";
import { Refusal, say } from "../words/saying";
import type { Backend } from "./backend";

const API = `/api/${WIRE}`;
const OUT_OF_DATE = 410;
const CLOSED_FOR_GOOD: Record<number, "gone" | "outdated"> = { 4404: "gone", 4410: "outdated" };

const version = new AbortController();

export const backend: Backend = {
  isShared: true,
  lasts: Promise.resolve(true),
  outdated: new Promise((resolve) => version.signal.addEventListener("abort", () => resolve())),

  async call(name, request, signal) {
    if (version.signal.aborted) throw new Refusal(say("fault-updated"));
    const response = await fetch(`${API}/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal,
    }).catch(() => undefined);
    if (response?.status === OUT_OF_DATE) version.abort();
    const reply = await response?.json().catch(() => undefined);
    if (!response?.ok || reply === undefined)
      throw new Refusal(reply?.error ?? say("fault-unreachable"));
    return reply;
  },

  connect(table, listener) {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${API}/tables/${table}`);
    socket.onopen = listener.opened;
    socket.onmessage = ({ data }) => listener.update(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (CLOSED_FOR_GOOD[code] === "outdated") version.abort();
      listener.broken(CLOSED_FOR_GOOD[code]);
    };
    return {
      send: (message) => socket.send(JSON.stringify(message)),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
