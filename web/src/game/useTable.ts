import { useEffect, useRef, useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { PACES, useSettings } from "../settings";
import { noteVisit } from "../storage";
import { usePaced } from "../table/usePaced";
import { usePassingWords } from "../ui/timing";
import { isAutomatic, type Picture } from "./picture";
import { type Message, TableSocket } from "./socket";

export type Send = (message: Message) => void;

/** How many beats to wait before showing `next`, so that a bot's moves can be followed. */
function beatsBefore(next: Picture, previous: Picture | undefined): number {
  const [was, now] = [previous?.board, next.board];
  if (!was || !now || was.ply === now.ply) return 0;
  const onlyBots = was.players.every((seat) => isAutomatic(next.seats[seat]));
  if (was.number !== now.number) return onlyBots && next.standings.length ? 3 : 0;
  if (!isAutomatic(next.seats[was.players[was.scene.turn]])) return 0;
  // The first move waits for the cards to be dealt.
  return was.scene.moveCount === 0 ? 2 : 1;
}

/** Joins a table, and keeps its picture up to date. */
export function useTable(code: string) {
  const [{ pace }] = useSettings();
  const beat = useRef(0);
  beat.current = PACES[pace] ?? PACES.steady;
  const paced = usePaced<Picture>();
  const socket = useRef<TableSocket>();
  const [online, setOnline] = useState(true);
  const [fatal, setFatal] = useState<string>();
  const [notice, setNotice] = usePassingWords();

  useEffect(() => {
    noteVisit(code);
    let previous: Picture | undefined;
    const leaving = new AbortController();
    const picture = (next: Picture) => {
      // One's own new hand never waits behind other players' moves.
      const isOwnDeal =
        next.board?.number !== previous?.board?.number && !next.board?.scene.watching;
      if (isOwnDeal) paced.skip(next);
      else paced.push(next, beatsBefore(next, previous) * beat.current);
      previous = next;
    };
    api<{ id: string }>(`tables/${code}/visit`, {}, leaving.signal).then(
      ({ id }) => {
        if (leaving.signal.aborted) return;
        socket.current = new TableSocket(id, { picture, error: setNotice, online: setOnline });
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
    socket.current?.send(message);
  };
  const { shown: table, waiting: behind, skip } = paced;
  return { table, behind, skip, send, online, fatal, notice, setNotice };
}

export type Connection = ReturnType<typeof useTable>;
