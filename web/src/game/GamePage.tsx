import { useEffect, useState } from "preact/hooks";
import { CheckDeal } from "../fairness/CheckDeal";
import { readyMessage } from "../fairness/notes";
import { Players } from "../friends/Players";
import { Seating } from "../friends/Seating";
import { TableTalk } from "../friends/TableTalk";
import { Screen } from "../table/Screen";
import { isMyTurn } from "../table/scene";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Page";
import { BetweenRounds } from "./BetweenRounds";
import { GameOver } from "./GameOver";
import "./game.css";
import { Menu } from "./Menu";
import { Playing } from "./Playing";
import { dealsAwaitingMe, type Picture } from "./picture";
import { RulesInForce } from "./RulesInForce";
import { ScoreBar } from "./ScoreBar";
import { ScoreSheet } from "./ScoreSheet";
import { type Connection, useTable } from "./useTable";

type Open = "sheet" | "menu" | "deal" | "result" | "players" | null;

const READY_RETRY = 4000;

function Game({ id, table, connection }: { id: string; table: Picture; connection: Connection }) {
  const { send, online, notice } = connection;
  const { board } = table;
  const [open, setOpen] = useState<Open>(null);
  const close = () => setOpen(null);
  const ready = () => send(readyMessage(id, table));
  const result = () => setOpen("result");

  // The first deal needs no button: there is no showdown to read.
  const isFirstDealDue = !board && dealsAwaitingMe(table).length > 0;
  useEffect(() => {
    if (!isFirstDealDue) return;
    ready();
    const retry = setInterval(ready, READY_RETRY);
    return () => clearInterval(retry);
  }, [isFirstDealDue]);
  const endedEarly =
    table.status === "over" &&
    (!board?.scene.result ||
      (table.seats.length === 2 && table.seats.some((seat) => seat.resigned)));
  useEffect(() => void (endedEarly && setOpen("result")), [endedEarly]);

  // During play, the table's own prompt shows the notice.
  const hasPrompt = board && (board.scene.result?.kind ?? "draw") === "draw";
  const trouble = online ? !hasPrompt && notice : "Reconnecting… Your game is safe.";

  const bar = (
    <>
      <ScoreBar table={table} onOpen={() => setOpen("sheet")} />
      {(!table.solo || table.seats.length > 2) && (
        <IconButton icon="chat" label="Players and phrases" onClick={() => setOpen("players")} />
      )}
      <IconButton icon="menu" label="Menu" onClick={() => setOpen("menu")} />
    </>
  );
  const facts = (
    <>
      <ScoreSheet table={table} />
      <RulesInForce table={table} open />
    </>
  );
  const panel = (
    <>
      <h2>Score sheet</h2>
      {facts}
      {board && (
        <button type="button" class="button" onClick={() => setOpen("deal")}>
          Check this deal
        </button>
      )}
    </>
  );
  return (
    <Screen
      title={board && isMyTurn(board.scene) && !table.solo ? "Your turn" : "Your game"}
      bar={bar}
      panel={panel}
      panelIsExtra
    >
      {board ? (
        <Playing
          id={id}
          table={table}
          board={board}
          connection={connection}
          onReady={ready}
          onResult={result}
        />
      ) : (
        <div class="felt bare">
          {isFirstDealDue ? (
            "Shuffling…"
          ) : (
            <BetweenRounds id={id} table={table} onReady={ready} onResult={result} />
          )}
        </div>
      )}
      {trouble && (
        <p class="toast paper" role="alert">
          {trouble}
        </p>
      )}
      {/* Hidden and not removed, so that what was said during a break is shown after it. */}
      <div hidden={!!trouble}>
        <TableTalk table={table} send={send} />
      </div>
      {open === "players" && <Players id={id} table={table} send={send} onClose={close} />}
      {open === "sheet" && (
        <Dialog title="Score sheet" onClose={close}>
          {facts}
        </Dialog>
      )}
      {open === "menu" && (
        <Menu
          id={id}
          table={table}
          send={send}
          onCheckDeal={() => setOpen("deal")}
          onClose={close}
        />
      )}
      {open === "deal" && board && <CheckDeal id={id} board={board} onClose={close} />}
      {open === "result" && <GameOver id={id} table={table} onClose={close} />}
    </Screen>
  );
}

export function GamePage({ id }: { id: string }) {
  const connection = useTable(id);
  const { table, fatal, notice } = connection;
  if (fatal) return <Problem title="Can’t open this table" message={fatal} canRetry />;
  if (table?.status === "seating") return <Seating id={id} table={table} connection={connection} />;
  if (table?.seats.some((seat) => !seat.name)) {
    return <Problem title="This table is closed" message="It was closed before the game began." />;
  }
  if (table) return <Game id={id} table={table} connection={connection} />;
  return (
    <Screen title="Your game" bar={null}>
      <div class="felt bare">{notice ?? "Finding your seat…"}</div>
    </Screen>
  );
}
