import type { ComponentChildren } from "preact";
import { formatted, listed, type Saying, say, t } from "../../../lib/words";
import { PlayerTable } from "../../../ui/PlayerTable";
import { Words } from "../../../ui/Words";
import { nameAt, type Snapshot, shortNameAt } from "../connection/snapshot";
import { tableResults } from "./netted";
import { shortSideName } from "./scores";

const whyOut = (table: Snapshot, seats: number[]) =>
  t(seats.every((seat) => table.seats[seat]?.forfeited) ? "game-timed-out" : "sheet-resigned");

function Standings({ table }: { table: Snapshot }) {
  const rows = table.standings.map(({ player, games_played, games_won, points }) => ({
    name: shortNameAt(table, player, 12),
    note: table.seats[player]?.resigned && <small> {whyOut(table, [player])}</small>,
    figures: [games_played, games_won, points],
  }));
  const headings = [t("sheet-played"), t("sheet-won"), t("sheet-points")];
  return (
    <PlayerTable class="sheet" caption={t("sheet-standings")} headings={headings} rows={rows} />
  );
}

function raceTitle(table: Snapshot, game: number, winner: number | null): Saying {
  const side = table.sheet.sides[winner ?? -1];
  if (!side) return say("sheet-game", { game });
  if (side.includes(table.you ?? -1))
    return say(side.length > 1 ? "sheet-game-won-by-us" : "sheet-game-won-by-you", { game });
  return say("sheet-game-won-by", { game, names: side.map((seat) => nameAt(table, seat)) });
}

/** One race to the target. Hollywood scoring has three. */
function Race({ table, index }: { table: Snapshot; index: number }) {
  const { sides, lines, columns } = table.sheet;
  const column = columns[index];
  if (!column) return null;
  const isOnly = columns.length === 1;
  const row = (label: ComponentChildren, figures: number[], look = "") => (
    <tr class={look}>
      <th scope="row">{label}</th>
      {figures.map((figure, side) => (
        <td key={side}>{(figure !== 0 || look === "total") && formatted(figure)}</td>
      ))}
    </tr>
  );
  const { scores, gameBonus, shutoutBonus, boxBonus } = column;
  const totals = scores.map(
    (score, side) =>
      score + (gameBonus[side] ?? 0) + (shutoutBonus[side] ?? 0) + (boxBonus[side] ?? 0),
  );
  return (
    <table class="sheet">
      {!isOnly && <caption>{t(raceTitle(table, index + 1, column.winner))}</caption>}
      <thead>
        <tr>
          <th>{t("sheet-round")}</th>
          {sides.map((side) => (
            <th key={side.join()} title={listed(side.map((seat) => nameAt(table, seat)))}>
              <bdi>{shortSideName(table, side)}</bdi>
              {side.length > 1 &&
                table.you !== null &&
                side.map((seat) => <small key={seat}>{shortNameAt(table, seat, 9)}</small>)}
              {side.every((seat) => table.seats[seat]?.resigned) && (
                <small>{whyOut(table, side)}</small>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(
          ([kind, won, points, counted], number) =>
            (isOnly || counted.includes(index)) && [
              row(
                t("sheet-line", { round: number + 1, kind }),
                sides.map((_, side) => (side === won ? points : 0)),
              ),
              tableResults(table, number).map((result) =>
                row(
                  result.words,
                  [Math.max(result.points, 0), Math.max(-result.points, 0)],
                  "table-result",
                ),
              ),
            ],
        )}
        {row(t("sheet-score"), scores, "total")}
        {gameBonus.some(Boolean) && row(t("sheet-game-bonus"), gameBonus)}
        {boxBonus.some(Boolean) && row(t("sheet-box-bonus"), boxBonus)}
        {shutoutBonus.some(Boolean) && row(<Words id="sheet-shutout" />, shutoutBonus)}
        {totals.join() !== scores.join() && row(t("sheet-with-bonuses"), totals, "total")}
      </tbody>
    </table>
  );
}

export function ScoreSheet({ table }: { table: Snapshot }) {
  return (
    <>
      {table.standings.length > 0 && <Standings table={table} />}
      {table.sheet.columns.map((_, index) => (
        <Race key={index} table={table} index={index} />
      ))}
      {table.practice && <p class="quiet">{t("sheet-is-practice")}</p>}
    </>
  );
}
