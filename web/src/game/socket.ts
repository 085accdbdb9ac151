import type { Picture } from "./picture";

export type Message = { type: string } & Record<string, unknown>;

interface Listener {
  picture: (picture: Picture) => void;
  error: (words: string) => void;
  online: (online: boolean) => void;
}

const GONE_FOR_GOOD = 4404;
const PING_INTERVAL = 10_000;
const LONGEST_RETRY = 4_000;

/** A connection to one table that mends itself. */
export class TableSocket {
  private socket?: WebSocket;
  private picture = {} as Picture;
  private failures = 0;
  private heard = true;
  private retry?: number;
  private readonly pinger = setInterval(() => this.ping(), PING_INTERVAL);
  /** Sent again after a break. That is safe, because it names the ply or deal that it is for. */
  private unconfirmed?: Message;

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  send(message: Message) {
    const isRepeatable = message.type === "move" || message.type === "ready";
    if (isRepeatable) this.unconfirmed = message;
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
    else if (!isRepeatable) this.listener.error("Not connected just now. Try again in a moment.");
  }

  close() {
    clearInterval(this.pinger);
    this.hangUp();
  }

  private connect() {
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/tables/${this.id}/socket`,
    );
    this.socket = socket;
    this.heard = true;
    socket.onopen = () => this.unconfirmed && this.send(this.unconfirmed);
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code }) => (code === GONE_FOR_GOOD ? this.close() : this.reconnect());
  }

  private receive({ type, ...parts }: Message) {
    this.heard = true;
    if (type === "error" || "board" in parts || "nextDeals" in parts) this.unconfirmed = undefined;
    if (type === "error") this.listener.error(String(parts.error));
    if (type !== "table") return;
    this.failures = 0;
    this.picture = { ...this.picture, ...parts };
    const { board } = this.picture;
    if ("board" in parts && board?.secondsLeft) board.dueAt = Date.now() + board.secondsLeft * 1000;
    this.listener.online(true);
    this.listener.picture(this.picture);
  }

  /** A phone that changes network may never be told that its socket has died. */
  private ping() {
    if (!this.socket) return;
    if (!this.heard) return this.reconnect();
    this.heard = false;
    if (this.socket.readyState === WebSocket.OPEN) this.send({ type: "ping" });
  }

  private reconnect() {
    this.hangUp();
    this.listener.online(false);
    const delay = Math.min(250 * 2 ** this.failures++, LONGEST_RETRY);
    this.retry = setTimeout(() => this.connect(), delay);
  }

  private hangUp() {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
