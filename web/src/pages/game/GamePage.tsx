import { useEffect, useState } from "preact/hooks";
import { useSeen } from "../../features/inbox/useSeen";
import { useOffered } from "../../features/people/usePeople";
import { t } from "../../lib/words";
import { Screen } from "../../table/Screen";
import { isMyTurn } from "../../table/scene";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Page";
import { AfterRound, BetweenRounds } from "./BetweenRounds";
import { Closed } from "./Closed";
import { NotPlayed } from "./club/NotPlayed";
import { useInClub } from "./club/useInClub";
import { dealsAwaitingMe, isInTournament, type Snapshot } from "./connection/snapshot";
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
import { Challenged, useIsUnanswered } from "./seating/Challenged";
import { Players } from "./seating/Players";
import { Seating } from "./seating/Seating";
import { isOnSheet, tableAfter } from "./slow/pastRounds";
import { usePastRound } from "./slow/usePastRound";
import "./game.css";

type Open = "sheet" | "menu" | "deal" | "result" | "players" | null;

function Game({ table, connection }: { table: Snapshot; connection: Connection }) {
  const { send } = connection;
  const [past, noteSeen] = usePastRound(table);
  const shown = past ? tableAfter(table, past) : table;
  const { board } = shown;
  const [open, setOpen] = useState<Open>(null);
  const close = () => setOpen(null);
  function ready() {
    // The table may yet be made a slow one, which would show this round again.
    if (board && !table.solo) noteSeen(board);
    send(readyMessage(table));
  }
  const between = past ? (
    <AfterRound
      table={shown}
      label={t(table.endedEarly ? "common-next" : "game-next-round")}
      onNext={() => noteSeen(past)}
    />
  ) : (
    <BetweenRounds table={table} onReady={ready} onResult={() => setOpen("result")} />
  );

  const isFirstDealDue = !board && dealsAwaitingMe(table).length > 0;
  useSeeds(table, send);
  const isEndShown = shown.status === "over";
  useSeen(table.code, isEndShown && table.you !== null && !table.solo);
  // Otherwise there is a last showdown to read first.
  const endedEarly = isEndShown && (table.endedEarly || !board?.scene.result);
  useEffect(() => void (endedEarly && setOpen("result")), [endedEarly]);

  const bar = (
    <>
      {past && !isOnSheet(table, past) ? (
        <p class="bar-title">{t("slow-earlier-game")}</p>
      ) : (
        <ScoreBar table={shown} onOpen={() => setOpen("sheet")} />
      )}
      {(!table.solo || table.seats.length > 2) && (
        <button
          type="button"
          class="icon-button captioned"
          aria-label={t("game-players")}
          onClick={() => setOpen("players")}
        >
          <Icon name="chat" />
          <span>{t("game-players-short")}</span>
        </button>
      )}
      <IconButton icon="menu" label={t("menu-title")} onClick={() => setOpen("menu")} />
      <TableNews table={{ ...shown, status: table.status }} connection={connection} />
      <TableTalk table={table} />
    </>
  );
  const isMyMove = !table.solo && table.board && isMyTurn(table.board.scene);
  return (
    <Screen
      title={t(isMyMove && table.status === "playing" ? "game-title-your-turn" : "game-title")}
      bar={bar}
    >
      {board ? (
        <Playing table={shown} board={board} connection={connection} between={between} />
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
          <ScoreSheet table={shown} />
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
  const { table: sent, fatal, notice } = connection;
  const inClub = useInClub(sent);
  const table = sent && inClub ? { ...sent, inClub } : sent;
  useNotePlace(id, table);
  const rematch = useOffered(table?.rematch);
  const [isUnanswered, accept] = useIsUnanswered(table);
  if (fatal) return <Problem title={t("game-cannot-open")} message={fatal} canRetry />;
  if (table?.status === "seating") return <Seating table={table} connection={connection} />;
  if (table && isInTournament(table) && table.status === "over" && (table.closed || !table.board))
    return <NotPlayed table={table} />;
  if (table?.closed) return <Closed table={table} closedHere={connection.closedHere} />;
  // Only `Game` sends the seed that accepts a challenge.
  if (table && isUnanswered)
    return <Challenged table={table} send={connection.send} onAccept={accept} />;
  if (table)
    return (
      <Game
        table={rematch === table.rematch ? table : { ...table, rematch }}
        connection={connection}
      />
    );
  return (
    <Screen title={t("game-title")} bar={null}>
      <div class="felt bare">{notice ? t(notice) : t("game-finding-seat")}</div>
    </Screen>
  );
}
