import { useEffect, useState } from "preact/hooks";
import { CheckDeal } from "../fairness/CheckDeal";
import { readyMessage } from "../fairness/notes";
import { Screen } from "../table/Screen";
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

type Open = "sheet" | "menu" | "deal" | "result" | null;

function Game({ id, table, connection }: { id: string; table: Picture; connection: Connection }) {
  const { send, online } = connection;
  const { board } = table;
  const [open, setOpen] = useState<Open>(null);
  const close = () => setOpen(null);
  const ready = () => send(readyMessage(id, table));
  const result = () => setOpen("result");

  // The first deal needs no button: there is no showdown to read.
  const isFirstDealDue = !board && dealsAwaitingMe(table).length > 0;
  useEffect(() => void (isFirstDealDue && ready()), [isFirstDealDue]);
  const endedEarly = table.status === "over" && !board?.scene.result;
  useEffect(() => void (endedEarly && setOpen("result")), [endedEarly]);

  const bar = (
    <>
      <ScoreBar table={table} onOpen={() => setOpen("sheet")} />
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
    <Screen title="Your game" bar={bar} panel={panel} panelIsExtra>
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
            <BetweenRounds table={table} onReady={ready} onResult={result} />
          )}
        </div>
      )}
      {!online && (
        <p class="toast paper" role="alert">
          Reconnecting… Your game is safe.
        </p>
      )}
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
  if (fatal) return <Problem title="Can’t open this table" message={fatal} />;
  if (table) return <Game id={id} table={table} connection={connection} />;
  return (
    <Screen title="Your game" bar={null}>
      <div class="felt bare">{notice ?? "Finding your seat…"}</div>
    </Screen>
  );
}
