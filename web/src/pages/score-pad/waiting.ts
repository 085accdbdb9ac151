// The sums are done where the pad is kept. A new round stays in this browser until it is there.

import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "#backend";
import { call, messageOf, type Request } from "../../lib/backend/api";
import { Unheard } from "../../lib/backend/backend";
import { useEvent } from "../../lib/events";
import { load, save, useStored } from "../../lib/storage";
import type { ShownPad } from "../../lib/wire";

type Entry = Request<"score_pad.write">["entry"];
type Sending = { id: string; after: string; entry: Entry };
export type Waiting = ReturnType<typeof useWaiting>;

const KEY = "unwritten";
const NONE = { sendings: [] as Sending[] };
/** In milliseconds. Somebody is watching the first try. */
const FIRST_PATIENCE = 5000;
const PATIENCE = 20_000;
const BETWEEN_TRIES = 5000;

const all = () => load(KEY, NONE).sendings;
const waitingFor = (pad?: string) => all().filter(({ id }) => id === pad);
const drop = ({ id }: Entry) =>
  save(KEY, { sendings: all().filter(({ entry }) => entry.id !== id) });

/** An entry that is sent twice is written once, so it is safe to give up on a slow reply. */
async function send(sending: Sending, patience: number) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), patience);
  try {
    const pad = await call("score_pad.write", sending, asking.signal);
    drop(sending.entry);
    return pad;
  } finally {
    clearTimeout(timer);
  }
}

/** Sends a pad's entries in order, until one fails. */
export async function sendWaiting(pad: string, onSaved: (pad: ShownPad, entry: Entry) => void) {
  for (let [next] = waitingFor(pad); next; [next] = waitingFor(pad)) {
    const saved = await send(next, PATIENCE);
    if (saved) onSaved(saved, next.entry);
  }
}

/** The pad, or null if the entry must wait. A refusal throws, and then nothing is kept. */
export async function sendOrKeep(sending: Sending): Promise<ShownPad | null> {
  const others = all().filter(({ entry }) => entry.id !== sending.entry.id);
  save(KEY, { sendings: [...others, sending] });
  if (others.some(({ id }) => id === sending.id)) return null;
  return send(sending, FIRST_PATIENCE).catch((failure) => {
    if (failure instanceof Unheard) return null;
    drop(sending.entry);
    throw failure;
  });
}

/** What waits to be written on this pad. It is tried again for as long as the pad is open. */
export function useWaiting(
  pad: string | undefined,
  onSaved: (pad: ShownPad, entry: Entry) => void,
) {
  useStored(KEY, NONE);
  const entries = waitingFor(pad).map(({ entry }) => entry);
  const [onFirstTry, setOnFirstTry] = useState<string>();
  const [refusal, setRefusal] = useState<{ of?: string; cause: string }>();
  const isSending = useRef(false);
  const isStalled = entries.some(({ id }) => id !== onFirstTry);

  async function tryAgain() {
    if (!pad || !isStalled || isSending.current) return;
    isSending.current = true;
    await sendWaiting(pad, onSaved).catch((failure) => {
      const of = failure instanceof Unheard ? undefined : waitingFor(pad)[0]?.entry.id;
      setRefusal({ of, cause: messageOf(failure) });
    });
    isSending.current = false;
  }
  useEffect(() => {
    if (!isStalled) return;
    tryAgain();
    const timer = setInterval(tryAgain, BETWEEN_TRIES);
    return () => clearInterval(timer);
  }, [pad, isStalled]);
  useEvent(window, "online", tryAgain);

  return {
    entries,
    isStalled,
    refusal: refusal?.of && refusal.of === entries[0]?.id ? refusal.cause : undefined,
    drop,
    /** Any other entry depends on the sheet as it is now, so its dialog stays open instead. */
    takes: (entry: Entry) =>
      backend.isShared &&
      (entry.kind === "write" ? !entry.before : ["club", "time"].includes(entry.kind)),
    async add(after: string, entry: Entry) {
      setOnFirstTry(entry.id);
      const saved = await sendOrKeep({ id: pad ?? "", after, entry }).finally(() =>
        setOnFirstTry(undefined),
      );
      if (saved) onSaved(saved, entry);
    },
  };
}
