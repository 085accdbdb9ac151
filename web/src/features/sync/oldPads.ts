// Pads were once kept by the browser alone. Any that it still has are handed to the application.

import { backend } from "#backend";
import { call } from "../../lib/backend/api";
import { forget, isSame, loadAll, loadWhole, type Saved } from "../../lib/storage";
import { type Saying, say, sayingOf } from "../../lib/words";

export const OLD_PAD = /^pad:/;

/** One that was deleted while its page was open could be left with no players. */
export const isPad = (saved: Saved) => Array.isArray(saved?.names);

let moving: Promise<Saying | undefined> | undefined;

async function move() {
  let problem: Saying | undefined;
  for (const [key, pad] of Object.entries(loadAll(OLD_PAD))) {
    try {
      if (isPad(pad)) await call("score_pad.restore", { pad });
      if ((await backend.lasts) && isSame(pad, loadWhole(key))) forget(key);
    } catch (error) {
      problem = say("fault-old-pad", { cause: sayingOf(error) });
      moving = undefined;
    }
  }
  return problem;
}

/** Resolves to what went wrong, if anything did. Then the next call tries again. */
export const moveOldPads = () => (moving ??= move());
