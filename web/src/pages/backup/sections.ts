import { keepNow } from "../../features/sync/keeping";
import { isPad, moveOldPads, OLD_PAD } from "../../features/sync/oldPads";
import { breathe, call, messageOf, pagesOf, type Reply } from "../../lib/backend/api";
import { loadAll, loadWhole, OF_THE_PLAYER, type Saved, save } from "../../lib/storage";
import { plural } from "../../lib/text";
import type * as wire from "../../lib/wire";
import type { Outcome, Section, Tell } from "./file";

type Words<T extends string> = Record<T, (many: string, isOne: boolean) => string>;

/** Sends each item by itself, so that one that fails holds up no other. */
async function restoreEach<Item, Result extends string>(
  items: Item[],
  noun: string,
  send: (item: Item) => Promise<Result>,
  words: Words<Result>,
  tell: Tell,
): Promise<Outcome> {
  const [outcomes, failures] = [new Map<Result, number>(), new Map<string, number>()];
  const count = <T>(counts: Map<T, number>, key: T) => counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const [index, item] of items.entries()) {
    tell(`Restoring ${noun} ${index + 1} of ${items.length}…`);
    const sending = send(item).then(
      (outcome) => count(outcomes, outcome),
      (error) => count(failures, messageOf(error)),
    );
    await Promise.all([sending, breathe()]);
  }
  const kinds = (Object.keys(words) as Result[]).filter((outcome) => outcomes.has(outcome));
  const say = (outcome: Result, n = 0) => words[outcome](plural(n, noun), n === 1);
  return {
    words: kinds.map((outcome) => say(outcome, outcomes.get(outcome))).filter(Boolean),
    problems: [...failures].map(([why, n]) => `${plural(n, noun)} could not be restored. ${why}`),
  };
}

const RESTORED: Words<wire.Restored["outcome"]> = {
  added: (many) => `Restored ${many}.`,
  continued: (many) => `Brought ${many} up to date.`,
  known: (many, isOne) => `${many} ${isOne ? "was" : "were"} already here.`,
  parted: (many) => `${many} had changed both here and in the backup, so both copies are kept.`,
};
const PADS_RESTORED: Words<Reply<"score_pad.restore">> = {
  ...RESTORED,
  deleted: (many, isOne) => `${many} had been deleted, and ${isOne ? "stays" : "stay"} deleted.`,
  unchanged: () => "",
};

const LEFT_OUT: Record<keyof wire.LeftOut, (n: number) => string> = {
  withPeople: (n) => `${plural(n, "game")} still in play with other people.`,
  roundsInPlay: (n) =>
    `The round in play, in ${plural(n, "unfinished game")}, as the file would show the computer’s cards. Anywhere else, that round is dealt afresh.`,
  damaged: (n) => `${plural(n, "game")} that can’t be read here.`,
};

const games: Section = {
  holds: "games",
  version: 2,

  async save(tell) {
    const data: wire.SavedTable[] = [];
    const leftOut = { withPeople: 0, roundsInPlay: 0, damaged: 0 };
    const causes = Object.keys(leftOut) as (keyof wire.LeftOut)[];
    for await (const page of pagesOf("backups.save_games")) {
      data.push(...page.tables);
      for (const cause of causes) leftOut[cause] += page.leftOut[cause];
      tell(`Saving… ${plural(data.length, "game")} so far.`);
    }
    const problems = causes.flatMap((why) => (leftOut[why] ? LEFT_OUT[why](leftOut[why]) : []));
    return { data, words: [plural(data.length, "game")], problems };
  },

  restore(tables: Saved[], tell) {
    const send = (table: Saved) =>
      call("backups.restore_game", { table }).then(({ outcome }) => outcome);
    return restoreEach(tables, "game", send, RESTORED, tell);
  },
};

function restorePads(saved: Saved[], tell: Tell) {
  const send = (pad: Saved) => call("score_pad.restore", { pad });
  return restoreEach(saved, "score pad", send, PADS_RESTORED, tell);
}

const pads: Section = {
  holds: "score pads",
  version: 1,

  async save() {
    const problem = await moveOldPads();
    const data: object[] = [];
    let count = 0;
    for await (const page of pagesOf("score_pad.save")) {
      data.push(...page.pads);
      count += page.count;
    }
    const words = count ? [plural(count, "score pad")] : [];
    return { data, words, problems: problem ? [problem] : [] };
  },

  restore: (saved: Saved[], tell) => moveOldPads().then(() => restorePads(saved, tell)),
};

/** Not what a browser noted of its deals: elsewhere, a round may have been dealt afresh. */
const OF_A_TABLE = /^(order|told):|^visited$/;

const browser: Section = {
  holds: "lessons, puzzles and settings",
  version: 1,

  async save() {
    // The browser's copy has the latest, even if there is no room to keep it.
    await keepNow().catch(() => {});
    const data = { ...loadAll(OF_THE_PLAYER), ...loadAll(OF_A_TABLE) };
    return { data, words: ["your rating, streak, lessons, puzzles and settings"], problems: [] };
  },

  async restore(data: Record<string, Saved>, tell) {
    const among = (keys: RegExp) => Object.entries(data).filter(([key]) => keys.test(key));
    await moveOldPads();
    const oldPads = among(OLD_PAD).flatMap(([, pad]) => (isPad(pad) ? [pad] : []));
    const { words, problems } = await restorePads(oldPads, tell);
    for (const [key, saved] of among(OF_A_TABLE)) save(key, { ...saved, ...loadWhole(key) });
    await keepNow();
    await call("progress.keep", { kept: Object.fromEntries(among(OF_THE_PLAYER)) });
    await keepNow();
    return { words: [...words, "Your progress and settings are back."], problems };
  },
};

/** Under a server's limit on the size of a request. */
const BYTES_AT_ONCE = 60_000;
const NOTES_AT_ONCE = 200;

/** Ratings, daily results and drills. Restoring them twice adds nothing. */
const progress: Section = {
  holds: "rating and streak",
  version: 1,

  async save() {
    const data: wire.SavedNote[] = [];
    for await (const page of pagesOf("backups.save_notes")) data.push(...page.notes);
    return { data, words: [], problems: [] };
  },

  async restore(all: Saved[], tell) {
    tell("Restoring your rating and streak…");
    let [damaged, bytes, notes] = [0, 0, [] as Saved[]];
    for (const [index, note] of all.entries()) {
      notes.push(note);
      bytes += JSON.stringify(note).length;
      if (bytes < BYTES_AT_ONCE && notes.length < NOTES_AT_ONCE && index + 1 < all.length) continue;
      damaged += await call("backups.restore_notes", { notes });
      [bytes, notes] = [0, []];
      await breathe();
    }
    const problem = `${plural(damaged, "damaged piece")} of your progress could not be restored.`;
    return { words: [], problems: damaged ? [problem] : [] };
  },
};

// Progress comes first, so that no restored game is marked afresh by a newer model.
export const SECTIONS = { progress, games, pads, browser };
