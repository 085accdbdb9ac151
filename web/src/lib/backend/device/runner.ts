import { say } from "../../words/saying";
import type { Answer, Call, FromWorker, Stage } from "./calls";

const TICK = 1000;
/** Ticks and not time, so that a phone's sleep is not taken for the worker's death. */
const SILENT_TICKS = { downloading: 45, starting: 120, ready: 12, failed: Infinity };
const RESTARTS = 2;
const CALM = 60_000;
const STOPPED = say("fault-restarting");

/** Keeps a worker running, holds calls until it is ready, and tells each caller if it dies. */
export class Runner extends EventTarget {
  now: Stage = { stage: "downloading", bytes: 0 };
  /** Calls that have been made before the worker was ready. */
  held: Call[] = [];
  private worker?: Worker;
  private readonly callers = new Map<number, (answer: Answer) => void>();
  private lastId = 0;
  private silence = 0;
  private deaths: number[] = [];

  constructor() {
    super();
    setInterval(() => this.tick(), TICK);
  }

  start() {
    this.report({ stage: "downloading", bytes: 0 });
    if (typeof WebAssembly !== "object") return this.fail({ stage: "failed", failure: "browser" });
    this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.giveUp();
    };
  }

  /** An id for one request or one connection, whose answers go to `caller` until it is ended. */
  open(caller: (answer: Answer) => void): number {
    this.callers.set(++this.lastId, caller);
    return this.lastId;
  }

  call(call: Call) {
    if (this.now.stage === "ready") return this.worker?.postMessage(call);
    this.held.push(call);
    this.report(this.now);
  }

  end(id: number) {
    if (!this.callers.delete(id)) return;
    if (this.now.stage === "ready") return this.call({ kind: "end", id });
    this.held = this.held.filter((call) => !("id" in call) || call.id !== id);
    this.report(this.now);
  }

  private receive(message: FromWorker) {
    this.silence = 0;
    if (typeof message === "string") return this.answer(JSON.parse(message));
    if (message?.stage === "failed") return this.fail(message);
    if (message?.stage === "ready") {
      for (const call of this.held.splice(0)) this.worker?.postMessage(call);
    }
    if (message) this.report(message);
  }

  private answer(answer: Answer) {
    const caller = this.callers.get(answer.id);
    if (!("update" in answer)) this.callers.delete(answer.id);
    caller?.(answer);
  }

  /** A worker that the system has ended sends no event, so it is asked whether it is there. */
  private tick() {
    if (!this.worker || (this.now.stage === "ready" && !this.callers.size)) return;
    if (this.now.stage === "ready") this.call({ kind: "ping" });
    if (++this.silence > SILENT_TICKS[this.now.stage]) this.giveUp();
  }

  private giveUp() {
    const failure = this.now.stage === "downloading" ? "download" : "stopped";
    this.fail({ stage: "failed", failure });
  }

  private fail(failed: Stage) {
    const wasRunning = this.now.stage === "ready";
    this.worker?.terminate();
    this.worker = undefined;
    this.silence = 0;
    this.report(failed);
    if (!wasRunning) return;
    for (const id of [...this.callers.keys()]) this.answer({ id, error: STOPPED, status: 503 });
    this.deaths = [...this.deaths.filter((at) => Date.now() - at < CALM), Date.now()];
    if (this.deaths.length <= RESTARTS) this.start();
  }

  private report(now: Stage) {
    this.now = now;
    this.dispatchEvent(new Event("change"));
  }
}
