import { useEffect } from "preact/hooks";
import { shownName } from "../../../features/invitations/names";
import { formatted, type Saying, say, t } from "../../../lib/words";
import { Confetti } from "../../../table/Moment";
import { useSound } from "../../../table/sounds";
import { Fan } from "../../../ui/cards/Fan";
import { Dialog } from "../../../ui/Dialog";
import { countedAs, rulingOn } from "../club/words";
import { isInTournament, type Snapshot } from "../connection/snapshot";
import { SeatFace } from "../other-players/SeatFace";
import { ScoreSheet } from "../score-sheet/ScoreSheet";
import { bestRound, gamesWon, shortSideName } from "../score-sheet/scores";
import { NextSteps } from "./NextSteps";

const othersAmong = (
  table: Snapshot,
  isAmong: (seat: Snapshot["seats"][number], number: number) => unknown,
) =>
  table.seats.flatMap((seat, number) =>
    number !== table.you && isAmong(seat, number) ? [shownName(seat.name)] : [],
  );

export function verdict(table: Snapshot): string {
  const { winners, you } = table;
  if (table.series) return t("game-over-see-result");
  if (winners.length === 0) return t("game-over-ended");
  const names = othersAmong(table, (_, seat) => winners.includes(seat));
  const count = names.length;
  if (you === null || !winners.includes(you)) return t("game-over-others-win", { names, count });
  if (table.seats[you]?.playedByClock) return t("game-over-won-for-you");
  return count ? t("game-over-you-and-others-win", { names, count }) : t("game-over-you-win");
}

/** Who did not play their own game to its end. */
function absences(table: Snapshot): Saying[] {
  const ruling = rulingOn(table);
  if (ruling) return [ruling];
  // Until the club has answered, a forfeit may be its ruling.
  if (table.inClub?.isOver === false && isInTournament(table)) return [];
  const me = table.seats[table.you ?? -1];
  const resigned = othersAmong(table, (seat) => seat.resigned && !seat.forfeited);
  const gone = othersAmong(table, (seat) => seat.forfeited);
  const playedFor = othersAmong(table, (seat) => seat.standInMoves);
  // Walking off is a loss, however many moves the clock made.
  const clocked = me?.forfeited ? undefined : me;
  return [
    me?.resigned && !me.forfeited && say("game-over-you-resigned"),
    me?.forfeited && say(table.slow ? "game-over-you-ran-out" : "game-over-you-left"),
    gone.length &&
      say(table.slow ? "game-over-others-ran-out" : "game-over-others-left", {
        names: gone,
        count: gone.length,
      }),
    resigned.length &&
      say("game-over-others-resigned", { names: resigned, count: resigned.length }),
    me?.standInMoves && say("game-over-played-for-you"),
    playedFor.length && say("game-over-played-for-others", { names: playedFor }),
    clocked?.clockMoves && say("game-over-clock", { moves: clocked.clockMoves }),
    clocked?.playedByClock && say("game-over-not-counted"),
  ].filter((each) => !!each) as Saying[];
}

export function GameOver({ table, onClose }: { table: Snapshot; onClose: () => void }) {
  const me = table.seats[table.you ?? -1];
  const isWon = table.winners.includes(table.you ?? -1) && !me?.playedByClock;
  const play = useSound();
  useEffect(() => play(isWon ? "victory" : null), []);
  const { sheet } = table;
  const games = sheet.totalsDecide ? null : gamesWon(sheet);
  // A round robin's sheet is of one game only, so its standings lead instead.
  const isRoundRobin = table.standings.length > 0;
  const scores = games ?? (sheet.totalsDecide ? sheet.totals : sheet.scores);
  const absent = absences(table);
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
      {absent.length > 0 && <p>{t(absent)}</p>}
      {best && <p class="best-round">{t(best)}</p>}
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
              <b>{formatted(scores[index] ?? 0)}</b> <bdi>{shortSideName(table, side)}</bdi>
              {games && <small> {t("game-over-games-won", { count: games[index] ?? 0 })}</small>}
            </span>
          ))}
        </p>
      )}
      {table.inClub && <p class="club-count">{countedAs(table)}</p>}
      <details open={isRoundRobin}>
        <summary>{t("game-over-sheet")}</summary>
        <ScoreSheet table={table} />
      </details>
      <NextSteps table={table} isWon={isWon} />
    </Dialog>
  );
}
