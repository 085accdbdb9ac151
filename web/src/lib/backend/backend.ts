import type { Calls, Message, Update } from "../wire";
import { Refusal } from "../words/saying";

/** The request was not judged: there was no answer, or the server could not take it just then. */
export class Unheard extends Refusal {}

/** Where `ginrummy.app` runs. Pages import `#backend`, which each build points at one of the two. */
export interface Backend {
  /** Pages use `call` in `api.ts`, which has the types. */
  call(name: keyof Calls, request: object, signal?: AbortSignal): Promise<unknown>;
  connect(table: string, listener: LineListener): Line;
  /** Only a server has news. It tells once on connecting. The function given back hangs up. */
  listen?(told: () => void, broken: () => void): () => void;
  /** Settles once requests are answered without a wait: whether what is saved outlasts the page. */
  lasts: Promise<boolean>;
  /** Settles if the application turns out to be of another version than this page. */
  outdated?: Promise<void>;
  /** Whether a link can bring another person, or another device, to the same games. */
  isShared: boolean;
  /** If not, a server where it can. */
  sharedAt?: string;
}

/** One connection to a table. It may break at any time, and `TableSocket` mends it. */
export interface Line {
  send(message: Message): void;
  /** Its listener hears no more. */
  close(): void;
}

export interface LineListener {
  opened(): void;
  update(update: Update): void;
  /** With a reason, there is no use in trying again. */
  broken(forGood?: "gone" | "outdated"): void;
}
