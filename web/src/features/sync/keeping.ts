// The application keeps the player's lessons, puzzles and settings. The browser's copy follows it.

import { backend } from "#backend";
import { call } from "../../lib/backend/api";
import {
  forget,
  forgetEverything,
  isSame,
  load,
  loadAll,
  loadWhole,
  OF_THE_PLAYER,
  onSave,
  save,
} from "../../lib/storage";
import { listenAfresh, onNews } from "../news/news";
import { moveOldPads } from "./oldPads";

const PAUSE = 1500;

let running: Promise<unknown> = Promise.resolve();
let timer: number | undefined;

/** How often the server had signed this browser out, when it was last asked. */
const freshStarts = () => load("fresh-starts", { count: 0 }).count;

async function exchange(): Promise<void> {
  const known = freshStarts();
  let kept = await call("progress.kept", {});
  // Asked second, so that what has just been read is known to be this player's.
  const count = backend.isShared ? await call("account.fresh_starts", {}) : known;
  if (count !== known) {
    // It has grown if the browser was signed out. If it is less, the cookie has been lost.
    if (count > known) forgetEverything();
    save("fresh-starts", { count });
    listenAfresh();
    return exchange();
  }
  const here = loadAll(OF_THE_PLAYER);
  const news = Object.entries(here).filter(([key, value]) => !isSame(value, kept[key]));
  if (news.length) kept = await call("progress.keep", { kept: Object.fromEntries(news) });
  for (const [key, both] of Object.entries(kept)) {
    // What has changed meanwhile is merged the next time.
    const now = loadWhole(key);
    const isBehind = isSame(now, here[key] ?? {}) && !isSame(now, both);
    if (isBehind && OF_THE_PLAYER.test(key)) save(key, both);
  }
}

export function keepNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const done = running.then(exchange);
  running = done.catch(() => {});
  return done;
}

/** A failure loses nothing: the browser still has it all, and tries at its next change or visit. */
const keepSoon = () => void keepNow().catch(() => {});

/** Lets the browser become another player, with nothing of this one's left in it to be merged. */
export async function becomeAnother(request: () => Promise<unknown>) {
  await moveOldPads();
  await keepNow();
  for (const key of Object.keys(loadAll(OF_THE_PLAYER))) forget(key);
  try {
    await request();
    listenAfresh();
  } finally {
    await keepNow().catch(() => {});
  }
}

export async function startKeeping() {
  await backend.lasts;
  running = running.then(moveOldPads).catch(() => {});
  keepSoon();
  onSave((key) => {
    if (OF_THE_PLAYER.test(key)) timer ??= setTimeout(keepSoon, PAUSE);
  });
  // A page that is left open must not go on as a player who has signed it out.
  if (backend.isShared)
    onNews(async () => {
      const count = await call("account.fresh_starts", {}).catch(freshStarts);
      if (count !== freshStarts()) keepSoon();
    });
  document.addEventListener("visibilitychange", () => (timer || !document.hidden) && keepSoon());
}
