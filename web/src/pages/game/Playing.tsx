import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useSettings } from "../../lib/settings";
import { useStored } from "../../lib/storage";
import { usePassingWords } from "../../lib/timing";
import { say, t } from "../../lib/words";
import type { Order } from "../../table/arrange";
import { instruction } from "../../table/narrate";
import { isMyTurn, type Names } from "../../table/scene";
import { Table } from "../../table/Table";
import { Tool } from "../../table/Tool";
import { usePanelPlace } from "../../table/usePanelPlace";
import {
  type Board,
  isAutomatic,
  isInTournament,
  playerName,
  type Snapshot,
} from "./connection/snapshot";
import type { Connection } from "./connection/useTable";
import { noteCards } from "./fair-deal/notes";
import { GamePanel } from "./GamePanel";
import { useAgreeing } from "./hints/useAgreeing";
import { useCoach } from "./hints/useCoach";
import { OfferExplained } from "./OfferExplained";
import { isMissed } from "./other-players/absence";
import { Countdown } from "./other-players/Countdown";
import { SeatFace } from "./other-players/SeatFace";
import { Sitter } from "./other-players/Sitter";
import { layOffsMade } from "./slow/pastRounds";
import { useLastTurn } from "./slow/useLastTurn";
import { useSlowTurn } from "./slow/useSlowTurn";

interface Props {
  table: Snapshot;
  board: Board;
  connection: Connection;
  /** Stands in for the buttons while there is no move to make. */
  between: ComponentChildren;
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

export function Playing({ table, board, connection, between }: Props) {
  const { send, notice, setNotice, behind, skip } = connection;
  const { scene, ply } = board;
  const [settings] = useSettings();
  const deal = `${table.code} ${board.number}`;
  const order = useOrder(deal);
  const names = board.players.map((seat) => playerName(table, seat)) as Names;
  const isLayingOff = scene.phase === "layoff" && isMyTurn(scene);
  const play = (action: string) => send({ type: "move", ply, action });
  const defend = () => send({ type: "defend", ply });
  const undo = () => send({ type: "undo", ply });

  const panel = usePanelPlace();
  const isCoachBeside = panel === "beside";
  const [aside, mention] = usePassingWords();
  const coach = useCoach({
    table: table.code,
    board,
    allowed: table.helpAllowed && table.status === "playing",
    play,
    say: setNotice,
    mention,
  });
  const agreeing = useAgreeing(table, send, mention);
  const replay = useLastTurn(board, names, !!table.slow);
  const { limit = [], leaving } = useSlowTurn(table);

  useEffect(() => {
    const side = scene.moves.at(-1)?.side;
    if (board.lastMover !== "clock" || scene.result || side === undefined) return;
    // One's own are told in a notice, which stays until it is read.
    if (board.players[side] === table.you) return;
    mention(say("game-time-ran-out", { name: names[side] }));
  }, [ply]);

  const worthLaying = scene.shown?.worthLaying ?? [];
  const warnedAt = useRef<number>();
  function act(action: string) {
    if (replay) return replay.finish();
    if (!isMyTurn(scene)) return setNotice(scene.result ? null : say("game-not-your-turn"));
    if (action !== "done" || !worthLaying.length || warnedAt.current === ply)
      return coach.act(action);
    warnedAt.current = ply;
    setNotice(say("game-can-still-lay-off", { cards: worthLaying }));
  }

  useEffect(() => noteCards(table.code, board), [table.code, board]);
  useEffect(() => {
    const timer = isLayingOff && settings.autoLayOff ? setTimeout(defend, 600) : undefined;
    return () => clearTimeout(timer);
  }, [isLayingOff, settings.autoLayOff, ply]);

  const canTakeBack = settings.takeBacks && board.canUndo && isMyTurn(scene) && !scene.shown;
  const hint = coach.askForHint
    ? !isCoachBeside && <Tool icon="hint" label={coach.hintLabel} onClick={coach.askForHint} />
    : agreeing.tool;
  const tools = (
    <>
      {board.dueAt && <Countdown dueAt={board.dueAt} />}
      {isLayingOff && <Tool icon="check" label={t("game-do-it-for-me")} onClick={defend} />}
      {canTakeBack && <Tool icon="undo" label={t("game-take-back")} onClick={undo} />}
      {behind > 3 ? <Tool icon="next" label={t("game-skip-ahead")} onClick={() => skip()} /> : hint}
    </>
  );
  const told = coach.waiting || notice || (!isCoachBeside && coach.words);
  const isStalled = !scene.result && scene.turn === 1 && isMissed(table, board.players[1]);
  const now = isStalled
    ? say("game-waiting-for", { names: [names[1]] })
    : instruction(scene, names);
  // The chance to end the round has the prompt to itself.
  const toDo = [now, scene.knocks.length ? [] : limit].flat();
  const usual =
    table.status === "over" ? say("game-is-over") : (replay?.words ?? leaving?.words ?? toDo);
  const isIdle =
    !!scene.result ||
    scene.watching ||
    table.status === "over" ||
    isAutomatic(table.seats[board.players[0]]);
  return (
    <>
      <Table
        scene={replay?.scene ?? scene}
        names={names}
        portraits={board.players.map((seat) => <SeatFace key={seat} table={table} seat={seat} />)}
        plates={board.players.map((seat) => <Sitter key={seat} table={table} seat={seat} />)}
        deal={deal}
        order={order}
        prompt={{
          text: told || (aside ? [aside, usual].flat() : usual),
          urgent: !!(told || aside),
          isLong: limit.length > 0 && (toDo.length > 2 || scene.drawsLeft === 0),
        }}
        footnote={layOffsMade(table, board)}
        onAction={act}
        onConfirmed={play}
        onUndo={undo}
        onRefusal={setNotice}
        tools={tools}
        aids={coach.aidTools}
        lit={coach.words ? coach.lit : worthLaying}
        advice={coach.words}
        onSelect={() => setNotice(null)}
        onChoice={coach.onChoice}
        badges={coach.badges}
        known={coach.known}
        insteadOfActions={leaving?.buttons ?? (isIdle ? between : undefined)}
      />
      {panel && (
        <GamePanel
          table={table}
          board={board}
          coach={
            isCoachBeside && coach.askForHint
              ? { advice: coach.words, label: coach.hintLabel, onHint: coach.askForHint }
              : undefined
          }
        />
      )}
      {coach.dialogs}
      {agreeing.dialog}
      {/* Reading must not cost a player their time. */}
      {!table.clock && (table.slow || !isInTournament(table)) && (
        <OfferExplained scene={replay?.scene ?? scene} />
      )}
    </>
  );
}
