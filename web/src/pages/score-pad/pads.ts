// The application keeps each pad as a log. A page sends one entry, and is sent the whole pad.

import { useEffect, useRef, useState } from "preact/hooks";
import { moveOldPads } from "../../features/sync/oldPads";
import { call, messageOf, pagesOf, type Request } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import { sameName } from "../../lib/names";
import { useStored } from "../../lib/storage";
import type { PadClubGame, PadHeading, PadRound, PadSetting, ShownPad } from "../../lib/wire";
import { isSameGame, settingFor } from "./clubGames";
import { useWaiting } from "./waiting";

export type Round = Required<PadRound>;
export type Entry = Request<"score_pad.write">["entry"];
export type Outcome = Pick<PadHeading, "names" | "winners" | "points" | "balances">;
/** A pad, and by one of its entries, which copy. */
type Bookmark = { id: string; last: string };

/** In order of time. Whoever sends an entry names it, so that sending it again adds nothing. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export const rulesOf = ({ preset, changes }: PadSetting) => ({ preset, ...changes });

/** Games won, points scored and stakes won by each of a pad's players, over all their finished games together. */
export function tally(names: string[], pads: Outcome[]) {
  const group = (each: string[]) => each.map(sameName).sort().join("\n");
  const finished = pads.filter((pad) => pad.winners.length && group(pad.names) === group(names));
  const players = names.map((name) => {
    let [won, points, balance] = [0, 0, 0];
    for (const pad of finished) {
      const player = pad.names.map(sameName).indexOf(sameName(name));
      won += Number(pad.winners.includes(player));
      points += pad.points[player] ?? 0;
      balance += pad.balances?.[player] ?? 0;
    }
    return { name, won, points, balance };
  });
  return {
    games: finished.length,
    forStakes: finished.filter((pad) => pad.balances).length,
    players,
  };
}

const send = ({ id, last }: Bookmark, entry: Entry) =>
  call("score_pad.write", { id, after: last || null, entry });

async function begin(setting: PadSetting, dealer: 0 | 1, club?: PadClubGame): Promise<Bookmark> {
  const [id, at] = [newId(), Date.now() / 1000];
  await send({ id, last: "" }, { kind: "start", id, at, setting, dealer, club });
  return { id, last: id };
}

/** Latest first. */
async function headings() {
  const all: PadHeading[] = [];
  for await (const page of pagesOf("score_pad.list")) all.push(...page.pads);
  return all.sort((a, b) => b.startedAt - a.startedAt);
}

async function padFor(game: PadClubGame): Promise<Bookmark> {
  const begun = (await headings()).find(({ club }) => isSameGame(game, club));
  return begun ?? begin(await settingFor(game), 0, game);
}

/** The wanted pad or else the latest, and the headings of the others. */
async function read(wanted: Bookmark) {
  const problem = await moveOldPads();
  const all = await headings();
  const first = all.find(({ id }) => id === wanted.id) ?? all[0];
  if (!first) return { pad: null, others: all, problem };
  const show = ({ id, last }: Bookmark) => call("score_pad.show", { id, after: last });
  const hasCopies = all.filter(({ id }) => id === wanted.id).length > 1;
  const pad = await (hasCopies ? show(wanted).catch(() => show(first)) : show(first));
  const own = all.find(({ id, last }) => id === pad.id && last === pad.last) ?? first;
  return { pad, others: all.filter((heading) => heading !== own), problem };
}

/** The open pad. It shows only what has been saved, and follows other tabs. */
export function usePads(clubGame: PadClubGame | null) {
  const [lastUsed, remember] = useStored("open-pad", { id: "", last: "" });
  const [shown, show] = useState<Awaited<ReturnType<typeof read>>>();
  const [error, setError] = useState<string>();
  const bookmark = useRef(lastUsed);
  const latest = useRef(0);
  const toOpen = useRef<{ game: PadClubGame | null; finding?: Promise<Bookmark> }>({
    game: clubGame,
  });
  // The entry with which this page last changed a score.
  const [scored, setScored] = useState<string>();
  const waiting = useWaiting(shown?.pad?.id, saved);

  /** Two looks at once must not start two pads. */
  async function findClubPad(game: PadClubGame) {
    const opening = toOpen.current;
    opening.finding ??= padFor(game).finally(() => delete opening.finding);
    mark(await opening.finding);
    opening.game = null;
  }

  /** False if it could not be read. */
  async function refresh({ mayOpenAnother } = { mayOpenAnother: true }) {
    const request = ++latest.current;
    try {
      if (toOpen.current.game) await findClubPad(toOpen.current.game);
      const found = await read(bookmark.current);
      if (request !== latest.current) return true;
      if (!mayOpenAnother && found.pad?.id !== bookmark.current.id) return true;
      if (found.pad) bookmark.current = { id: found.pad.id, last: found.pad.last };
      show(found);
      setError(undefined);
      return true;
    } catch (failure) {
      if (request === latest.current) setError(messageOf(failure));
      return false;
    }
  }
  useEffect(() => {
    if (!shown || lastUsed.last !== bookmark.current.last) refresh();
  }, [lastUsed.id, lastUsed.last]);
  useEvent(document, "visibilitychange", () => document.hidden || refresh());

  function mark({ id, last }: Bookmark) {
    if (id !== bookmark.current.id) setScored(undefined);
    bookmark.current = { id, last };
    remember(bookmark.current);
  }
  const open = (wanted: Bookmark) => {
    mark(wanted);
    return refresh();
  };

  function saved(pad: ShownPad, entry: Entry) {
    if (pad.id !== bookmark.current.id) return;
    latest.current++;
    mark(pad);
    show((before) => before && { ...before, pad });
    setError(undefined);
    if (["write", "correct", "remove"].includes(entry.kind)) setScored(entry.id);
  }

  /** Throws if the entry was neither saved nor left waiting for the connection. */
  async function write(entry: Entry) {
    const to = shown?.pad ?? bookmark.current;
    try {
      if (waiting.takes(entry)) return await waiting.add(to.last, entry);
      const pad = await send(to, entry);
      if (pad) saved(pad, entry);
      else await open({ id: to.id, last: entry.id });
    } catch (failure) {
      // Another device may have written on it. If it is gone, it stays in view with the reason.
      refresh({ mayOpenAnother: false });
      throw failure;
    }
  }

  async function start(setting: PadSetting, dealer: 0 | 1 = 0, club?: PadClubGame) {
    const before = shown?.pad;
    const begun = await begin(setting, dealer, club);
    // An empty pad is not worth keeping. This is refused if another tab has written on it.
    if (before?.places.length === 0 && !waiting.entries.length) {
      await send(before, { kind: "delete", id: newId() }).catch(() => {});
    }
    await open(begun);
  }

  return { shown, error, scored, waiting, refresh, open, write, start };
}
