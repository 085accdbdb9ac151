import { capital } from "../../../lib/text";
import { PlayerTable } from "../../../ui/PlayerTable";
import { type Snapshot, shortNameAt, sideName } from "../connection/snapshot";
import { tableResults } from "./netted";
import { shortSideName } from "./scores";

function Standings({ table }: { table: Snapshot }) {
  const rows = table.standings.map(({ player, games_played, games_won, points }) => ({
    name: shortNameAt(table, player, 12),
    note: table.seats[player]?.resigned && <small> resigned</small>,
    figures: [games_played, games_won, points],
  }));
  const headings = ["Played", "Won", "Points"];
  return <PlayerTable class="sheet" caption="Standings" headings={headings} rows={rows} />;
}

/** One race to the target. Hollywood scoring has three. */
function Race({ table, index }: { table: Snapshot; index: number }) {
  const { sides, lines, columns } = table.sheet;
  const column = columns[index];
  if (!column) return null;
  const isOnly = columns.length === 1;
  const winner =
    column.winner === null ? "" : `: won by ${sideName(table, sides[column.winner] ?? [])}`;
  const row = (label: string, figures: number[], look = "") => (
    <tr class={look}>
      <th scope="row">{label}</th>
      {figures.map((figure, side) => (
        <td key={side}>{figure || (look === "total" ? 0 : "")}</td>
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
      {!isOnly && <caption>{`Game ${index + 1}${winner}`}</caption>}
      <thead>
        <tr>
          <th>Round</th>
          {sides.map((side) => (
            <th key={side.join()} title={sideName(table, side)}>
              <bdi>{shortSideName(table, side)}</bdi>
              {side.length > 1 &&
                table.you !== null &&
                side.map((seat) => <small key={seat}>{shortNameAt(table, seat, 9)}</small>)}
              {side.every((seat) => table.seats[seat]?.resigned) && <small>resigned</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(
          ([kind, won, points, counted], number) =>
            (isOnly || counted.includes(index)) && [
              row(
                `${number + 1}. ${capital(kind.replace("_", " "))}`,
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
        {row("Score", scores, "total")}
        {gameBonus.some(Boolean) && row("Game bonus", gameBonus)}
        {shutoutBonus.some(Boolean) && row("Shutout", shutoutBonus)}
        {boxBonus.some(Boolean) && row("For rounds won", boxBonus)}
        {totals.join() !== scores.join() && row("With bonuses", totals, "total")}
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
      {table.practice && (
        <p class="quiet">This is a practice game, because a move was taken back.</p>
      )}
    </>
  );
}
