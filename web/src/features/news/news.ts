// The server only says that something of this player's has changed. Whoever cares asks again.

import { backend } from "#backend";
import { useRedrawOn } from "../../lib/events";

/** In milliseconds. */
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 30_000;
/** After so long unseen, a phone's socket may have died without a word. */
const LONG_HIDDEN = 20_000;

const news = new EventTarget();
let count = 0;
let failures = 0;
let hiddenAt = 0;
let hangUp: (() => void) | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function tell() {
  count++;
  news.dispatchEvent(new Event("news"));
}

function connect() {
  clearTimeout(retry);
  hangUp?.();
  hangUp = backend.listen?.(
    () => {
      failures = 0;
      tell();
    },
    () => {
      // Spread out, so that a server that restarts is not met by every page at once.
      const wait = Math.min(FIRST_RETRY * 2 ** failures++, LONGEST_RETRY) * (1 - Math.random() / 2);
      retry = setTimeout(connect, wait);
    },
  );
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

export const onNews = (act: () => void) => news.addEventListener("news", act);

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
