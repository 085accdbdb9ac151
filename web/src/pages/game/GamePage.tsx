import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/words";
import { Screen } from "../../table/Screen";
import { isMyTurn } from "../../table/scene";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Page";
import { BetweenRounds } from "./BetweenRounds";
import { dealsAwaitingMe, type Snapshot } from "./connection/snapshot";
import { type Connection, useTable } from "./connection/useTable";
import { CheckDeal } from "./fair-deal/CheckDeal";
import { readyMessage } from "./fair-deal/notes";
import { useSeeds } from "./fair-deal/useSeeds";
import { GameOver } from "./game-over/GameOver";
import { SeriesOver } from "./game-over/SeriesOver";
import { Moves } from "./Moves";
import { Menu } from "./menu/Menu";
import { RulesInForce } from "./menu/RulesInForce";
import { TableNews } from "./other-players/TableNews";
import { TableTalk } from "./other-players/TableTalk";
import { useNotePlace } from "./other-players/told";
import { Playing } from "./Playing";
import { ScoreBar } from "./score-sheet/ScoreBar";
import { ScoreSheet } from "./score-sheet/ScoreSheet";
import { BeforeTheDeal } from "./seating/BeforeTheDeal";
import { Players } from "./seating/Players";
import { Seating } from "./seating/Seating";
import "./game.css";

type Open = "sheet" | "menu" | "deal" | "result" | "players" | null;

function Game({ table, connection }: { table: Snapshot; connection: Connection }) {
  const { send } = connection;
  const { board } = table;
  const [open, setOpen] = useState<Open>(null);
  const close = () => setOpen(null);
  const ready = () => send(readyMessage(table));
  const between = (
    <BetweenRounds table={table} onReady={ready} onResult={() => setOpen("result")} />
  );

  const isFirstDealDue = !board && dealsAwaitingMe(table).length > 0;
  useSeeds(table, send);
  // Otherwise there is a last showdown to read first.
  const endedEarly = table.endedEarly || (table.status === "over" && !board?.scene.result);
  useEffect(() => void (endedEarly && setOpen("result")), [endedEarly]);

  const bar = (
    <>
      <ScoreBar table={table} onOpen={() => setOpen("sheet")} />
      {(!table.solo || table.seats.length > 2) && (
        <IconButton icon="chat" label={t("game-players")} onClick={() => setOpen("players")} />
      )}
      <IconButton icon="menu" label={t("menu-title")} onClick={() => setOpen("menu")} />
      <TableNews table={table} connection={connection} />
      <TableTalk table={table} />
    </>
  );
  return (
    <Screen
      title={
        board && isMyTurn(board.scene) && !table.solo ? t("game-title-your-turn") : t("game-title")
      }
      bar={bar}
    >
      {board ? (
        <Playing table={table} board={board} connection={connection} between={between} />
      ) : (
        <div class="felt bare">
          {isFirstDealDue ? (
            t("game-shuffling")
          ) : (
            <BeforeTheDeal table={table} send={send}>
              {between}
            </BeforeTheDeal>
          )}
        </div>
      )}
      {open === "players" && <Players table={table} send={send} onClose={close} />}
      {open === "sheet" && (
        <Dialog title={t("sheet-title")} onClose={close}>
          <ScoreSheet table={table} />
          {board && (
            <details>
              <summary>{t("game-round-moves")}</summary>
              <Moves table={table} board={board} />
            </details>
          )}
          <RulesInForce table={table} open />
        </Dialog>
      )}
      {open === "menu" && (
        <Menu table={table} send={send} onCheckDeal={() => setOpen("deal")} onClose={close} />
      )}
      {open === "deal" && board && <CheckDeal table={table} board={board} onClose={close} />}
      {open === "result" &&
        (table.series ? (
          <SeriesOver table={table} series={table.series} onClose={close} />
        ) : (
          <GameOver table={table} onClose={close} />
        ))}
    </Screen>
  );
}

export function GamePage({ id }: { id: string }) {
  const connection = useTable(id);
  const { table, fatal, notice } = connection;
  useNotePlace(id, table);
  if (fatal) return <Problem title={t("game-cannot-open")} message={fatal} canRetry />;
  if (table?.status === "seating") return <Seating table={table} connection={connection} />;
  if (table?.closed) {
    const title = table.isRematch ? t("game-rematch-off") : t("game-closed");
    return <Problem title={title} message={t("game-never-dealt")} />;
  }
  if (table) return <Game table={table} connection={connection} />;
  return (
    <Screen title={t("game-title")} bar={null}>
      <div class="felt bare">{notice ? t(notice) : t("game-finding-seat")}</div>
    </Screen>
  );
}
