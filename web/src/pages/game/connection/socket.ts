import { backend } from "#backend";
import type { Line } from "../../../lib/backend/backend";
import type { Message, Update } from "../../../lib/wire";
import type { Saying } from "../../../lib/words";
import { type Snapshot, updated } from "./snapshot";

export interface Listener {
  snapshot: (snapshot: Snapshot) => void;
  error: (why: Saying) => void;
  /** With what is still to be sent while the server does not answer, and with null once it does. */
  cut: (unsent: Message[] | null) => void;
  /** The server has dealt with this message, whether or not it refused it. */
  delivered: (message: Message) => void;
  gone: () => void;
}

const TICK = 250;
/** Milliseconds without an answer before the player is told, and before trying a new socket. */
const LATE = 2_000;
const DEAD = 8_000;
const PING_INTERVAL = 10_000;
const LONGEST_RETRY = 4_000;

/**
 * A connection to one table that mends itself. A phone that changes network may never be told that
 * its socket has died, so each message is kept until a later ping has been answered. Sending it
 * again is safe: a move names its ply, and the server ignores what it has already done.
 */
export class TableSocket {
  private line?: Line;
  private isOpen = false;
  private snapshot = {} as Snapshot;
  private unsent: Message[] = [];
  /** Each unanswered ping, oldest first, with the messages that it followed. */
  private pings: { at: number; after: Message[] }[] = [];
  private answeredAt = 0;
  private failures = 0;
  private isCut = false;
  private wasRefused = false;
  private retry?: ReturnType<typeof setTimeout>;
  private readonly ticker = setInterval(() => this.tick(), TICK);

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  send(message: Message) {
    const isRepeat = JSON.stringify(message) === JSON.stringify(this.unsent.at(-1));
    if (isRepeat && !this.wasRefused) return;
    this.wasRefused = false;
    this.unsent = [...this.unsent, message];
    if (this.isOpen) this.line?.send(message);
    if (this.isOpen && message.type !== "move") this.ping();
    if (this.isCut) this.listener.cut(this.unsent);
  }

  close() {
    clearInterval(this.ticker);
    this.hangUp();
  }

  private connect() {
    // Opening is timed as a ping is.
    this.pings = [{ at: Date.now(), after: [] }];
    this.line = backend.connect(this.id, {
      opened: () => {
        this.isOpen = true;
        this.pings = [];
        for (const message of this.unsent) this.line?.send(message);
        this.ping();
      },
      update: (update) => this.receive(update),
      broken: (forGood) => {
        if (!forGood) return this.reconnect();
        this.close();
        this.report(false);
        if (forGood === "gone") this.listener.gone();
      },
    });
  }

  private ping() {
    this.line?.send({ type: "ping" });
    this.pings.push({ at: Date.now(), after: this.unsent });
  }

  private receive(update: Update) {
    this.answeredAt = Date.now();
    this.wasRefused ||= update.type === "error";
    if (update.type === "error") return this.listener.error(update.error);
    if (update.type === "pong") return this.confirm();
    const snapshot = updated(this.snapshot, update);
    // A new connection begins with the whole table.
    if (!snapshot) return this.reconnect();
    this.snapshot = snapshot;
    // A later ply answers a move, which spares a busy server most pings.
    const ply = snapshot.board?.ply ?? 0;
    this.unsent = this.unsent.filter((message) => message.type !== "move" || message.ply >= ply);
    this.listener.snapshot(snapshot);
  }

  private confirm() {
    const answered = this.pings.shift()?.after ?? [];
    const delivered = this.unsent.filter((message) => answered.includes(message));
    this.unsent = this.unsent.filter((message) => !answered.includes(message));
    this.failures = 0;
    for (const message of delivered) this.listener.delivered(message);
    if (this.waited() < LATE) this.report(false);
  }

  private waited(): number {
    const [oldest] = this.pings;
    return oldest ? Date.now() - oldest.at : 0;
  }

  private tick() {
    if (this.waited() >= DEAD) this.reconnect();
    else if (this.waited() >= LATE) this.report(true);
    else if (this.isOpen && !this.pings.length) {
      if (this.unsent.length || Date.now() - this.answeredAt >= PING_INTERVAL) this.ping();
    }
  }

  private report(isCut: boolean) {
    if (isCut !== this.isCut) this.listener.cut(isCut ? this.unsent : null);
    this.isCut = isCut;
  }

  private reconnect() {
    this.hangUp();
    this.report(true);
    const delay = Math.min(250 * 2 ** this.failures++, LONGEST_RETRY);
    this.retry = setTimeout(() => this.connect(), delay);
  }

  private hangUp() {
    clearTimeout(this.retry);
    this.pings = [];
    this.line?.close();
    this.line = undefined;
    this.isOpen = false;
  }
}
