import type { Message, Update } from "../wire";

/** Where `ginrummy.app` runs. Pages import `#backend`, which each build points at one of the two. */
export interface Backend {
  /** GETs the path, or POSTs the body to it. A failure throws words for the player. */
  request(path: string, body?: object, signal?: AbortSignal): Promise<unknown>;
  connect(table: string, listener: LineListener): Line;
  /** Settles once requests are answered without a wait: whether what is saved outlasts the page. */
  lasts: Promise<boolean>;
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
  broken(isTableGone: boolean): void;
}

/** The reply to a request for a file. */
export interface SavedFile {
  name: string;
  text: string;
}
