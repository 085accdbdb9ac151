import type { Backend } from "./backend";

const UNREACHABLE = "Can’t reach the server. Check your connection, and try again.";
const GONE_FOR_GOOD = 4404;

async function replyIn(response: Response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  return name ? { name, text: await response.text() } : response.json();
}

export const backend: Backend = {
  isShared: true,
  lasts: Promise.resolve(true),

  async request(path, body, signal) {
    const post = body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(`/api/${path}`, { ...post, signal }).catch(() => null);
    const reply = response && (await replyIn(response).catch(() => null));
    if (!response?.ok || reply === null) throw new Error(reply?.error ?? UNREACHABLE);
    return reply;
  },

  connect(table, listener) {
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/tables/${table}/socket`,
    );
    socket.onopen = listener.opened;
    socket.onmessage = ({ data }) => listener.update(JSON.parse(data));
    socket.onclose = ({ code }) => listener.broken(code === GONE_FOR_GOOD);
    return {
      send: (message) => socket.send(JSON.stringify(message)),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
