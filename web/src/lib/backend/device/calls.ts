// What a page and the worker say to each other. `device/switchboard.py` answers the calls.

import type { Saying, Update } from "../../wire";

/** Requests and messages are JSON text, which the application reads as it does on a server. */
export type Call =
  | { kind: "request"; id: number; name: string; request: string }
  | { kind: "connect"; id: number; table: string }
  | { kind: "send"; id: number; message: string }
  | { kind: "end"; id: number }
  | { kind: "changed"; table: string }
  | { kind: "ping" };

export type Answer = { id: number } & (
  | { reply: unknown }
  | { update: Update }
  | { error: Saying; status: number }
);

export type Failure = "browser" | "download" | "newer" | "stopped";

export type Stage =
  | { stage: "downloading"; bytes: number }
  | { stage: "starting"; share: number }
  | { stage: "ready"; keepsGames: boolean }
  | { stage: "failed"; failure: Failure };

/** Answers are JSON text, as Python wrote them. */
export type FromWorker = string | Stage | null;

/** The build fills in the size of each file that the worker needs. */
declare const RUNTIME_SIZES: Record<string, number>;
export const SIZES = RUNTIME_SIZES;
export const TOTAL_BYTES = Object.values(SIZES).reduce((sum, size) => sum + size, 0);
