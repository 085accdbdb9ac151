import { useEffect, useRef, useState } from "preact/hooks";
import { call, messageOf } from "../../../lib/backend/api";
import { here, navigate } from "../../../lib/router/router";
import { PACES, useSettings } from "../../../lib/settings";
import { load, noteVisit, save, useStored } from "../../../lib/storage";
import { usePassingWords } from "../../../lib/timing";
import type { Message } from "../../../lib/wire";
import { type Saying, say, t } from "../../../lib/words";
import { usePaced } from "../../../table/usePaced";
import { isAutomatic, type Snapshot } from "./snapshot";
import { TableSocket } from "./socket";

export type Send = (message: Message) => void;

/** How many beats to wait before showing `next`, so that a bot's moves can be followed. */
function beatsBefore(next: Snapshot, previous: Snapshot | undefined): number {
  const [was, now] = [previous?.board, next.board];
  if (!was || !now || was.ply === now.ply) return 0;
  const onlyBots = was.players.every((seat) => isAutomatic(next.seats[seat]));
  if (was.number !== now.number) return onlyBots && next.standings.length ? 3 : 0;
  if (!isAutomatic(next.seats[was.players[was.scene.turn]])) return 0;
  // The first move waits for the cards to be dealt.
  return was.scene.moveCount === 0 ? 2 : 1;
}

/** What to say while the server does not answer. */
function cutWords(unsent: Message[]): Saying {
  if (unsent.some(({ type }) => type === "resign")) return say("game-cut-resigning");
  if (unsent.some(({ type }) => type === "move" || type === "defend"))
    return say("game-cut-moving");
  return say(unsent.length ? "game-cut-unsent" : "game-cut");
}

/** A resignation is noted until it arrives, so that one lost with its page is owned up to. */
const resigningAt = () => load("resigning", { table: "" }).table;
const noteResigning = (table: string) => save("resigning", { table });

/** Joins a table, and keeps its snapshot up to date. */
export function useTable(code: string) {
  const [{ pace }] = useSettings();
  const beat = useRef(0);
  beat.current = PACES[pace] ?? PACES.steady;
  const paced = usePaced<Snapshot>();
  const socket = useRef<TableSocket>();
  const [cut, setCut] = useState<Saying | null>(null);
  const [hasLostResignation, setHasLostResignation] = useState(false);
  const [{ closedHere }, note] = useStored(`told:${code}`, { closedHere: false });
  const [fatal, setFatal] = useState<string>();
  const [notice, setNotice] = usePassingWords();

  useEffect(() => {
    noteVisit(code);
    let previous: Snapshot | undefined;
    const leaving = new AbortController();
    const snapshot = (sent: Snapshot) => {
      const next = { ...sent, code };
      if (next.supersededBy) return navigate(`/t/${next.supersededBy}`, { replace: true });
      // One's own new hand never waits behind other players' moves.
      const isOwnDeal =
        next.board?.number !== previous?.board?.number && !next.board?.scene.watching;
      if (isOwnDeal) paced.skip(next);
      else paced.push(next, beatsBefore(next, previous) * beat.current);
      if (!previous && resigningAt() === code) {
        setHasLostResignation(next.status !== "over" && !next.seats[next.you ?? -1]?.resigned);
        noteResigning("");
      }
      previous = next;
    };
    call("tables.visit", { code }, leaving.signal).then(
      ({ id }) => {
        if (leaving.signal.aborted) return;
        // What is noted of a deal goes by the table's own code.
        if (id !== code) return navigate(`/t/${id}${here().search}`, { replace: true });
        socket.current = new TableSocket(id, {
          snapshot,
          error: setNotice,
          cut: (unsent) => setCut(unsent && cutWords(unsent)),
          delivered: ({ type }) => type === "resign" && noteResigning(""),
          gone: () => setFatal(t("game-no-longer-kept")),
        });
      },
      (error) => setFatal(messageOf(error)),
    );
    return () => {
      leaving.abort();
      socket.current?.close();
    };
  }, [code, paced.push]);

  const ply = paced.shown?.board?.ply;
  useEffect(() => setNotice(null), [ply]);

  const send: Send = (message) => {
    setNotice(null);
    if (message.type === "resign") noteResigning(code);
    if (message.type === "close") note({ closedHere: true });
    socket.current?.send(message);
  };
  const { shown: table, waiting: behind, skip } = paced;
  return {
    table,
    behind,
    skip,
    send,
    cut,
    closedHere,
    hasLostResignation,
    fatal,
    notice,
    setNotice,
  };
}

export type Connection = ReturnType<typeof useTable>;
