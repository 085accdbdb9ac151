// The server only says that something of this player's has changed. Whoever cares asks again.

import { backend } from "#backend";
import { useRedrawOn } from "../../lib/events";

/** In milliseconds. */
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 30_000;
/** After so long unseen, a phone's socket may have died without a word. */
const LONG_HIDDEN = 20_000;
/** An organiser is nudged for every result. After a few running, nudges are merged. */
const APART = 2000;
const AT_ONCE = 4;
/** A whole hall may be nudged together. What each page shows is asked for first. */
const LEAST_LAG = 250;
const MOST_LAG = 1500;

const news = new EventTarget();
let count = 0;
let failures = 0;
let hiddenAt = 0;
let hangUp: (() => void) | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let due = -Infinity;
const waiting = new Set<string>();

function announce(kind: "news" | "background") {
  if (kind === "news") count++;
  news.dispatchEvent(new Event(kind));
}

function announceIn(wait: number, kind: "news" | "background") {
  if (waiting.has(kind)) return;
  if (wait <= 0) return announce(kind);
  waiting.add(kind);
  setTimeout(() => {
    waiting.delete(kind);
    announce(kind);
  }, wait);
}

function tell() {
  announce("news");
  announce("background");
}

function hear() {
  failures = 0;
  const now = performance.now();
  if (!waiting.has("news")) due = Math.max(due + APART, now - (AT_ONCE - 1) * APART);
  const wait = Math.max(due - now, 0);
  announceIn(wait, "news");
  announceIn(wait + LEAST_LAG + Math.random() * (MOST_LAG - LEAST_LAG), "background");
}

function connect() {
  clearTimeout(retry);
  hangUp?.();
  hangUp = backend.listen?.(hear, () => {
    // Spread out, so that a server that restarts is not met by every page at once.
    const wait = Math.min(FIRST_RETRY * 2 ** failures++, LONGEST_RETRY) * (1 - Math.random() / 2);
    retry = setTimeout(connect, wait);
  });
}

/** For whatever has just given this player something to wait for. */
export function expectNews() {
  if (!hangUp) connect();
}

/** A socket stays with the player who opened it, though the browser has become another. */
export function listenAfresh() {
  if (hangUp) connect();
  else tell();
}

/** For what every page keeps up to date, which hears a moment later than `useNews` does. */
export const onNews = (act: () => void) => news.addEventListener("background", act);

/** A number that rises whenever something of this player's may have changed. */
export function useNews(): number {
  useRedrawOn(news, "news");
  return count;
}

/** A nudge may be lost, so a page that comes back into view asks again in any case. */
export function keepNewsFresh() {
  addEventListener("online", listenAfresh);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      hiddenAt = Date.now();
      return;
    }
    tell();
    if (hangUp && (failures || Date.now() - hiddenAt > LONG_HIDDEN)) connect();
  });
}
