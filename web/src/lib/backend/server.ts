import { WIRE } from "../wire";
import { Refusal, say } from "../words/saying";
import { type Backend, type LineListener, Unheard } from "./backend";

const API = `/api/${WIRE}`;
const OUT_OF_DATE = 410;
const TOO_MANY = 429;
const CLOSED_FOR_GOOD: Record<number, "gone" | "outdated"> = { 4404: "gone", 4410: "outdated" };

const version = new AbortController();

function open<Heard>(path: string, hear: (what: Heard) => void, broken: LineListener["broken"]) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${API}/${path}`);
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = ({ code }) => {
    if (CLOSED_FOR_GOOD[code] === "outdated") version.abort();
    broken(CLOSED_FOR_GOOD[code]);
  };
  function close() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  return { socket, close };
}

export const backend: Backend = {
  isShared: true,
  lasts: Promise.resolve(true),
  outdated: new Promise((resolve) => version.signal.addEventListener("abort", () => resolve())),

  async call(name, request, signal) {
    if (version.signal.aborted) throw new Unheard(say("fault-updated"));
    const response = await fetch(`${API}/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal,
    }).catch(() => undefined);
    if (response?.status === OUT_OF_DATE) version.abort();
    const reply = await response?.json().catch(() => undefined);
    if (response?.ok && reply !== undefined) return reply;
    if (!response || !reply?.error) throw new Unheard(say("fault-unreachable"));
    const mayPass = response.status >= TOO_MANY || response.status === OUT_OF_DATE;
    throw mayPass ? new Unheard(reply.error) : new Refusal(reply.error);
  },

  connect(table, listener) {
    const { socket, close } = open(`tables/${table}`, listener.update, listener.broken);
    socket.onopen = listener.opened;
    return { send: (message) => socket.send(JSON.stringify(message)), close };
  },

  listen(told, broken) {
    const hear = ({ type }: { type: string }) => type === "news" && told();
    return open("news", hear, (forGood) => forGood || broken()).close;
  },
};
