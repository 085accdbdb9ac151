import { useEffect } from "preact/hooks";
import { noteCards } from "../fairness/notes";
import { Countdown } from "../friends/Countdown";
import { useSettings } from "../settings";
import { useStored } from "../storage";
import type { Order } from "../table/arrange";
import { instruction } from "../table/narrate";
import { isMyTurn, type Names } from "../table/scene";
import { Table } from "../table/Table";
import { Icon } from "../ui/Icon";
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

  useEffect(() => noteCards(id, board), [id, board]);
  useEffect(() => {
    const timer = isLayingOff && settings.autoLayOff ? setTimeout(defend, 600) : undefined;
    return () => clearTimeout(timer);
  }, [isLayingOff, settings.autoLayOff, ply]);

  const canTakeBack = settings.takeBacks && board.canUndo && isMyTurn(scene) && !scene.shown;
  const tools = (
    <>
      {board.secondsLeft !== null && <Countdown key={ply} seconds={board.secondsLeft} />}
      {isLayingOff && (
        <button type="button" class="tool" onClick={defend}>
          <Icon name="check" />
          Do it for me
        </button>
      )}
      {canTakeBack && (
        <button type="button" class="tool" onClick={undo}>
          <Icon name="undo" />
          Take back
        </button>
      )}
      {behind > 3 && (
        <button type="button" class="tool" onClick={() => skip()}>
          <Icon name="next" />
          Skip ahead
        </button>
      )}
    </>
  );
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
        prompt={
          notice
            ? { text: notice, urgent: true }
            : { text: table.status === "over" ? "The game is over." : instruction(scene, names) }
        }
        onAction={(action) =>
          isMyTurn(scene)
            ? send({ type: "move", ply, action })
            : setNotice("It isn’t your turn yet.")
        }
        onUndo={undo}
        onRefusal={setNotice}
        tools={tools}
        insteadOfActions={
          isIdle ? <BetweenRounds table={table} onReady={onReady} onResult={onResult} /> : undefined
        }
      />
      <OfferExplained scene={scene} />
    </>
  );
}
