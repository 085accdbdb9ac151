import { breathe, call, messageOf, pagesOf, type Reply } from "../../lib/backend/api";
import { loadAll, loadWhole, OF_THE_PLAYER, type Saved, save } from "../../lib/storage";
import type * as wire from "../../lib/wire";
import { type Saying, say } from "../../lib/words";
import { keepNow } from "../sync/keeping";
import { isPad, moveOldPads, OLD_PAD } from "../sync/oldPads";
import type { Outcome, Section, Tell } from "./file";

type Result = Reply<"score_pad.restore">;
type Count = { kind: "game" | "pad"; count: number };

const RESTORED: [Result, (facts: Count) => Saying][] = [
  ["added", (facts) => say("backup-added", facts)],
  ["continued", (facts) => say("backup-continued", facts)],
  ["known", (facts) => say("backup-known", facts)],
  ["parted", (facts) => say("backup-parted", facts)],
  ["deleted", (facts) => say("backup-deleted", facts)],
];

/** Sends each item by itself, so that one that fails holds up no other. */
async function restoreEach<Item>(
  items: Item[],
  kind: Count["kind"],
  send: (item: Item) => Promise<Result>,
  tell: Tell,
): Promise<Outcome> {
  const [results, failures] = [new Map<Result, number>(), new Map<string, number>()];
  const add = <T>(counts: Map<T, number>, key: T) => counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const [index, item] of items.entries()) {
    tell(say("backup-restoring", { kind, number: index + 1, count: items.length }));
    const sending = send(item).then(
      (result) => add(results, result),
      (error) => add(failures, messageOf(error)),
    );
    await Promise.all([sending, breathe()]);
  }
  return {
    words: RESTORED.flatMap(([result, told]) => {
      const count = results.get(result);
      return count ? told({ kind, count }) : [];
    }),
    problems: [...failures].map(([cause, count]) =>
      say("backup-items-failed", { kind, count, cause }),
    ),
  };
}

const counted = (kind: Count["kind"], count: number) =>
  count ? [say("backup-count", { kind, count })] : [];

const LEFT_OUT: Record<keyof wire.LeftOut, (count: number) => Saying> = {
  withPeople: (count) => say("backup-left-with-people", { count }),
  roundsInPlay: (count) => say("backup-left-in-play", { count }),
  secret: (count) => say("backup-left-secret", { count }),
  damaged: (count) => say("backup-left-damaged", { count }),
};

const games: Section = {
  version: 2,

  async save(tell) {
    const data: wire.SavedTable[] = [];
    const leftOut = { withPeople: 0, roundsInPlay: 0, secret: 0, damaged: 0 };
    const causes = Object.keys(leftOut) as (keyof wire.LeftOut)[];
    for await (const page of pagesOf("backups.save_games")) {
      data.push(...page.tables);
      for (const cause of causes) leftOut[cause] += page.leftOut[cause];
      tell(say("backup-saving-games", { count: data.length }));
    }
    const problems = causes.flatMap((why) => (leftOut[why] ? LEFT_OUT[why](leftOut[why]) : []));
    return { data, words: [say("backup-count", { kind: "game", count: data.length })], problems };
  },

  contents: (tables: Saved[]) => counted("game", tables.length),

  restore(tables: Saved[], tell) {
    const send = (table: Saved) =>
      call("backups.restore_game", { table }).then(({ outcome }) => outcome);
    return restoreEach(tables, "game", send, tell);
  },
};

function restorePads(saved: Saved[], tell: Tell) {
  const send = (pad: Saved) => call("score_pad.restore", { pad });
  return restoreEach(saved, "pad", send, tell);
}

const pads: Section = {
  version: 1,

  async save() {
    const problem = await moveOldPads();
    const data: object[] = [];
    let count = 0;
    for await (const page of pagesOf("score_pad.save")) {
      data.push(...page.pads);
      count += page.count;
    }
    return { data, words: counted("pad", count), problems: problem ? [problem] : [] };
  },

  contents(saved: { logs: { kind: string }[][] }[]) {
    const kept = saved.flatMap((pad) => pad.logs).filter((log) => log.at(-1)?.kind !== "delete");
    return counted("pad", kept.length);
  },

  restore: (saved: Saved[], tell) => moveOldPads().then(() => restorePads(saved, tell)),
};

/** Not what a browser noted of its deals: elsewhere, a round may have been dealt afresh. */
const OF_A_TABLE = /^(order|told):|^visited$/;

const browser: Section = {
  version: 1,

  async save() {
    // The browser's copy has the latest, even if there is no room to keep it.
    await keepNow().catch(() => {});
    const data = { ...loadAll(OF_THE_PLAYER), ...loadAll(OF_A_TABLE) };
    return { data, words: [say("backup-rest")], problems: [] };
  },

  contents: () => [say("backup-rest")],

  async restore(data: Record<string, Saved>, tell) {
    const among = (keys: RegExp) => Object.entries(data).filter(([key]) => keys.test(key));
    await moveOldPads();
    const oldPads = among(OLD_PAD).flatMap(([, pad]) => (isPad(pad) ? [pad] : []));
    const { words, problems } = await restorePads(oldPads, tell);
    for (const [key, saved] of among(OF_A_TABLE)) save(key, { ...saved, ...loadWhole(key) });
    await keepNow();
    await call("progress.keep", { kept: Object.fromEntries(among(OF_THE_PLAYER)) });
    await keepNow();
    return { words: [...words, say("backup-progress-back")], problems };
  },
};

/** Under a server's limit on the size of a request. */
const BYTES_AT_ONCE = 60_000;
const NOTES_AT_ONCE = 200;

/** Ratings, daily results and mistakes. Restoring them twice adds nothing. */
const progress: Section = {
  version: 1,

  async save() {
    const data: wire.SavedNote[] = [];
    for await (const page of pagesOf("backups.save_notes")) data.push(...page.notes);
    return { data, words: [], problems: [] };
  },

  contents: () => [say("backup-rest")],

  async restore(all: Saved[], tell) {
    tell(say("backup-restoring-progress"));
    let [damaged, bytes, notes] = [0, 0, [] as Saved[]];
    for (const [index, note] of all.entries()) {
      notes.push(note);
      bytes += JSON.stringify(note).length;
      if (bytes < BYTES_AT_ONCE && notes.length < NOTES_AT_ONCE && index + 1 < all.length) continue;
      damaged += await call("backups.restore_notes", { notes });
      [bytes, notes] = [0, []];
      await breathe();
    }
    const problem = say("backup-notes-damaged", { count: damaged });
    return { words: [], problems: damaged ? [problem] : [] };
  },
};

// Progress comes first, so that no restored game is marked afresh by a newer model.
export const SECTIONS = { progress, games, pads, browser };
