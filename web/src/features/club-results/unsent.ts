// A result is saved in this browser before it is sent, and stays until the server has it.
// Sending one twice does no harm, so tabs need not take turns.

import { call, type Request } from "../../lib/backend/api";
import { Unheard } from "../../lib/backend/backend";
import { useRedrawOn } from "../../lib/events";
import { load, save, useStored } from "../../lib/storage";
import type { ClubView, ResultEntered } from "../../lib/wire";
import { Refusal, type Saying } from "../../lib/words";

type Result = Omit<Request<"results.enter">, "sending">;

interface Kept extends Result {
  /** In seconds. */
  typedAt: number;
  by?: number;
  names?: string[];
  besides?: string;
  /** Whether its player has seen that it was refused. */
  isTold?: boolean;
}

export interface Unsent extends Kept {
  /** Without one, it is only waiting for the connection. */
  refusal?: Saying;
}

const KEY = "unsent";
const NONE = { results: [] as Kept[] };
/** In milliseconds. Somebody is watching the first try. */
const FIRST_PATIENCE = 4000;
const PATIENCE = 20_000;
const FIRST_RETRY = 2000;
const LONGEST_RETRY = 30_000;

const changes = new EventTarget();
/** These are not saved: the next page asks again, and the cause may have gone by then. */
const refusals = new Map<string, Saying>();
const underWay = new Set<string>();
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;
let lastTypedAt = 0;

const all = () => load(KEY, NONE).results;
const keyOf = (kept: Kept) => `${kept.club} ${kept.game} ${kept.typedAt}`;
const isKept = (kept: Kept) => all().some((each) => keyOf(each) === keyOf(kept));

export function drop(kept: Kept) {
  save(KEY, { results: all().filter((each) => keyOf(each) !== keyOf(kept)) });
}

export function noteTold(kept: Kept) {
  const told = (each: Kept) => (keyOf(each) === keyOf(kept) ? { ...each, isTold: true } : each);
  save(KEY, { results: all().map(told) });
}

/** Nothing, if it is to be tried again. A refusal throws. */
async function send(kept: Kept, patience: number): Promise<ResultEntered | undefined> {
  const { club, game, players, points, typedAt, by, besides } = kept;
  const sending = { typedAt, by, besides, waited: Math.max(0, Date.now() / 1000 - typedAt) };
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), patience);
  underWay.add(keyOf(kept));
  try {
    const request = { club, game, players, points, sending };
    const reply = await call("results.enter", request, asking.signal);
    failures = 0;
    drop(kept);
    return reply;
  } catch (failure) {
    if (failure instanceof Refusal && !(failure instanceof Unheard)) throw failure;
    // Spread out, so that a whole hall does not try again at once.
    const wait = Math.min(FIRST_RETRY * 2 ** failures++, LONGEST_RETRY) * (1 - Math.random() / 2);
    clearTimeout(retry);
    retry = setTimeout(sendAll, wait);
  } finally {
    clearTimeout(timer);
    underWay.delete(keyOf(kept));
  }
}

/** Oldest first, until one goes unanswered. */
export async function sendAll() {
  for (const kept of all()) {
    if (underWay.has(keyOf(kept)) || !isKept(kept)) continue;
    try {
      if (!(await send(kept, PATIENCE))) return;
    } catch (failure) {
      refusals.set(keyOf(kept), (failure as Refusal).saying);
      changes.dispatchEvent(new Event("refusal"));
    }
  }
}

/** As `sendResult`, but with the server's reply, or nothing if it has been kept. */
export async function enterResult(result: Result, club?: ClubView, besides?: string) {
  const nameOf = (number: number) => club?.members.find((each) => each.number === number)?.name;
  const names = club && result.players.map((each) => nameOf(each) ?? "");
  const isOther = (each: Kept) =>
    each.club !== result.club || each.game !== result.game || each.by !== club?.me;
  lastTypedAt = Math.max(Date.now() / 1000, lastTypedAt + 0.001);
  const kept = { ...result, typedAt: lastTypedAt, by: club?.me, names, besides };
  save(KEY, { results: [...all().filter(isOther), kept] });
  try {
    return await send(kept, FIRST_PATIENCE);
  } catch (failure) {
    drop(kept);
    throw failure;
  }
}

/**
 * Kept in this browser until the server has it, and sent again meanwhile. A refusal throws.
 * Give `club`: it says who typed it, so that it is never sent as another player.
 */
export async function sendResult(result: Result, club?: ClubView): Promise<"sent" | "kept"> {
  return (await enterResult(result, club)) ? "sent" : "kept";
}

/** The results that the server does not have yet, oldest first: all, or those of one club. */
export function useUnsent(club?: string | { id: string; me?: number }): Unsent[] {
  useRedrawOn(changes, "refusal");
  const { id, me } = typeof club === "object" ? club : { id: club, me: undefined };
  return useStored(KEY, NONE)[0]
    .results.filter((each) => !id || (each.club === id && (!me || (each.by ?? me) === me)))
    .map((each) => ({ ...each, refusal: refusals.get(keyOf(each)) }));
}
