import { useEffect } from "preact/hooks";
import { call } from "../../../lib/backend/api";
import { goToTable } from "../../../lib/router/router";
import { listed, plural } from "../../../lib/text";
import { useAttempt } from "../../../lib/useAttempt";
import { Confetti } from "../../../table/Moment";
import { useSound } from "../../../table/sounds";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Fan } from "../../../ui/cards/Fan";
import { Dialog } from "../../../ui/Dialog";
import { type Snapshot, shortNameAt, sideName } from "../connection/snapshot";
import { SeatFace } from "../other-players/SeatFace";
import { ScoreSheet } from "../score-sheet/ScoreSheet";
import { bestRound, gamesWon, shortSideName } from "../score-sheet/scores";
import { NextOpponent, PlayedLike } from "./WhatNext";

export function verdict(table: Snapshot): string {
  const { winners, you } = table;
  if (table.series) return "See your result";
  if (winners.length === 0) return "The game has ended";
  if (you !== null && winners.includes(you) && table.seats[you]?.playedByClock)
    return "The computer won for you";
  const isPlural = winners.length > 1 || winners[0] === you;
  const cheer = you !== null && winners.includes(you) ? "!" : "";
  return `${sideName(table, winners)} ${isPlural ? "win" : "wins"} the game${cheer}`;
}

export function GameOver({ table, onClose }: { table: Snapshot; onClose: () => void }) {
  const { attempt, error } = useAttempt();
  const resigned = table.seats.flatMap((seat, number) => (seat.resigned ? [number] : []));
  const rematch = () => attempt(() => goToTable(call("tables.rematch", { code: table.code })));
  const me = table.seats[table.you ?? -1];
  const isWon = table.winners.includes(table.you ?? -1) && !me?.playedByClock;
  const play = useSound();
  useEffect(() => play(isWon ? "victory" : null), []);
  const { sheet } = table;
  const games = sheet.totalsDecide ? null : gamesWon(sheet);
  // A round robin's sheet is of one game only, so its standings lead instead.
  const isRoundRobin = table.standings.length > 0;
  const stoodIn = table.seats.flatMap((seat, number) => (seat.standInMoves ? [number] : []));
  // A round that the computer played for somebody is not their best.
  const isOwnPlay = !(me?.standInMoves || me?.resigned || me?.playedByClock);
  const best = !isRoundRobin && isOwnPlay && bestRound(sheet, table.you);
  const hero = isWon && (
    <div class="laurels" aria-hidden="true">
      <Fan cards={["TH", "JH", "QH", "KH"]} />
      <Confetti />
    </div>
  );
  return (
    <Dialog title={verdict(table)} hero={hero} onClose={onClose}>
      {resigned.length > 0 && <p>{sideName(table, resigned)} resigned.</p>}
      {stoodIn.length > 0 && (
        <p>
          The computer stood in for{" "}
          {listed(
            stoodIn.map((seat) => (seat === table.you ? "you" : shortNameAt(table, seat, 12))),
          )}
          .
        </p>
      )}
      {!!me?.clockMoves && (
        <p>
          Time ran out, so the computer made {plural(me.clockMoves, "move")} for you.
          {me.playedByClock && " That is half or more, so this game doesn’t count in your results."}
        </p>
      )}
      {best && <p class="best-round">{best}</p>}
      {!isRoundRobin && (
        <p class="final-scores">
          {sheet.sides.map((side, index) => (
            <span
              key={side.join()}
              class={side.some((seat) => table.winners.includes(seat)) ? "winner" : ""}
            >
              {sheet.sides.length === 2 && side.length === 1 && side[0] !== table.you && (
                <SeatFace table={table} seat={side[0] ?? -1} />
              )}
              <b>{(games ?? (sheet.totalsDecide ? sheet.totals : sheet.scores))[index]}</b>{" "}
              <bdi>{shortSideName(table, side)}</bdi>
              {games && <small> games won</small>}
            </span>
          ))}
        </p>
      )}
      {table.you !== null && sheet.lines.length > 0 && <PlayedLike id={table.code} />}
      <details open={isRoundRobin}>
        <summary>Score sheet</summary>
        <ScoreSheet table={table} />
      </details>
      <Alert text={error} />
      <div class="row fill">
        {table.you !== null && table.solo && table.seats.length === 2 && (
          <NextOpponent table={table} isWon={isWon} />
        )}
        {table.you !== null && <Button label="Review" href={`/review/${table.code}`} />}
        <Button
          label="New game"
          href={table.solo && table.seats.length === 2 ? "/play" : "/friends"}
        />
        {table.you !== null && (
          <Button
            label={table.rematch ? "Join the rematch" : "Rematch"}
            look="primary"
            data-first
            onClick={rematch}
          />
        )}
      </div>
    </Dialog>
  );
}
