import { useEffect, useRef } from "preact/hooks";
import { pretty } from "../cards/card";
import { useCoach } from "../coach/useCoach";
import { noteCards } from "../fairness/notes";
import { Countdown } from "../friends/Countdown";
import { useSettings } from "../settings";
import { useStored } from "../storage";
import type { Order } from "../table/arrange";
import { instruction } from "../table/narrate";
import { isMyTurn, type Names } from "../table/scene";
import { Table } from "../table/Table";
import { Tool } from "../table/Tool";
import { listed } from "../ui/text";
import { usePassingWords } from "../ui/timing";
import { BetweenRounds } from "./BetweenRounds";
import { OfferExplained } from "./OfferExplained";
import { type Board, isAutomatic, nameAt, type Picture } from "./picture";
import type { Connection } from "./useTable";

interface Props {
  id: string;
  table: Picture;
  board: Board;
  connection: Connection;
  onReady: () => void;
  onResult: () => void;
}

/** A sort lasts from round to round, but an order made by dragging is for one deal. */
function useOrder(deal: string): [Order, (change: Partial<Order>) => void] {
  const [sort, setSort] = useStored("sort", { by: "melds" as Order["by"] });
  const [dragged, setDragged] = useStored(`order:${deal.split(" ")[0]}`, {
    deal: "",
    own: [] as string[],
  });
  const update = ({ by, own = [] }: Partial<Order>) => {
    setDragged({ deal: by === "own" ? deal : "", own });
    if (by !== "own") setSort({ by });
  };
  return [{ by: dragged.deal === deal ? "own" : sort.by, own: dragged.own }, update];
}

export function Playing({ id, table, board, connection, onReady, onResult }: Props) {
  const { send, notice, setNotice, behind, skip } = connection;
  const { scene, ply } = board;
  const [settings] = useSettings();
  const deal = `${id} ${board.number}`;
  const order = useOrder(deal);
  const names = board.players.map((seat) => nameAt(table, seat)) as Names;
  const isLayingOff = scene.phase === "layoff" && isMyTurn(scene);
  const defend = () => send({ type: "defend", ply });
  const undo = () => send({ type: "undo", ply });

  const coach = useCoach({
    table: id,
    board,
    allowed: table.helpAllowed && table.status === "playing",
    play: (action) => send({ type: "move", ply, action }),
    say: setNotice,
  });

  const [timedOut, setTimedOut] = usePassingWords();
  const myDeadline = isMyTurn(scene) ? board.dueAt : undefined;
  useEffect(() => {
    if (!myDeadline) return;
    const tell = () => setTimedOut("Time is up, so the computer moves for you.");
    const timer = setTimeout(tell, myDeadline - Date.now() - 300);
    return () => clearTimeout(timer);
  }, [myDeadline]);

  const worthLaying = scene.shown?.worthLaying ?? [];
  const warnedAt = useRef<number>();
  function act(action: string) {
    if (!isMyTurn(scene)) return setNotice(scene.result ? null : "It isn’t your turn yet.");
    if (action !== "done" || !worthLaying.length || warnedAt.current === ply)
      return coach.act(action);
    warnedAt.current = ply;
    setNotice(
      `You can still lay off the ${listed(worthLaying.map(pretty))}. To finish anyway, press Done again.`,
    );
  }

  useEffect(() => noteCards(id, board), [id, board]);
  useEffect(() => {
    const timer = isLayingOff && settings.autoLayOff ? setTimeout(defend, 600) : undefined;
    return () => clearTimeout(timer);
  }, [isLayingOff, settings.autoLayOff, ply]);

  const canTakeBack = settings.takeBacks && board.canUndo && isMyTurn(scene) && !scene.shown;
  const tools = (
    <>
      {board.dueAt && <Countdown dueAt={board.dueAt} />}
      {isLayingOff && <Tool icon="check" label="Do it for me" onClick={defend} />}
      {canTakeBack && <Tool icon="undo" label="Take back" onClick={undo} />}
      {behind > 3 ? <Tool icon="next" label="Skip ahead" onClick={() => skip()} /> : coach.hintTool}
    </>
  );
  const told = notice || coach.words || timedOut;
  const usual = table.status === "over" ? "The game is over." : instruction(scene, names);
  const isIdle =
    !!scene.result ||
    scene.watching ||
    table.status === "over" ||
    isAutomatic(table.seats[board.players[0]]);
  return (
    <>
      <Table
        scene={scene}
        names={names}
        deal={deal}
        order={order}
        prompt={{ text: told || usual, urgent: !!told }}
        onAction={act}
        onUndo={undo}
        onRefusal={setNotice}
        tools={tools}
        aids={coach.aidTools}
        lit={coach.words ? coach.lit : worthLaying}
        advice={coach.words}
        onSelect={() => setNotice(null)}
        badges={coach.badges}
        known={coach.known}
        insteadOfActions={
          isIdle ? (
            <BetweenRounds id={id} table={table} onReady={onReady} onResult={onResult} />
          ) : undefined
        }
      />
      {coach.dialogs}
      <OfferExplained scene={scene} />
    </>
  );
}
