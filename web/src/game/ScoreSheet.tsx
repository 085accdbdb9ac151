import { capital } from "../ui/text";
import { nameAt, type Picture, sideName } from "./picture";

function Standings({ table }: { table: Picture }) {
  return (
    <table class="sheet">
      <caption>Standings</caption>
      <thead>
        <tr>
          <th>Player</th>
          <th>Played</th>
          <th>Won</th>
          <th>Points</th>
        </tr>
      </thead>
      <tbody>
        {table.standings.map((standing) => (
          <tr key={standing.player}>
            <th scope="row">{nameAt(table, standing.player)}</th>
            <td>{standing.games_played}</td>
            <td>{standing.games_won}</td>
            <td>{standing.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One race to the target. Hollywood scoring has three. */
function Race({ table, index }: { table: Picture; index: number }) {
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
        <td key={side}>{figure || (look ? 0 : "")}</td>
      ))}
    </tr>
  );
  const { scores, gameBonus, boxBonus } = column;
  const totals = scores.map(
    (score, side) => score + (gameBonus[side] ?? 0) + (boxBonus[side] ?? 0),
  );
  return (
    <table class="sheet">
      {!isOnly && <caption>{`Game ${index + 1}${winner}`}</caption>}
      <thead>
        <tr>
          <th>Round</th>
          {sides.map((side) => (
            <th key={side.join()}>{sideName(table, side)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(
          ([kind, won, points, counted], number) =>
            (isOnly || counted.includes(index)) &&
            row(
              `${number + 1}. ${kind === "net" ? "All tables" : capital(kind.replace("_", " "))}`,
              sides.map((_, side) => (side === won ? points : 0)),
            ),
        )}
        {row("Score", scores, "total")}
        {gameBonus.some(Boolean) && row("Game bonus", gameBonus)}
        {boxBonus.some(Boolean) && row("For rounds won", boxBonus)}
        {totals.join() !== scores.join() && row("With bonuses", totals, "total")}
      </tbody>
    </table>
  );
}

export function ScoreSheet({ table }: { table: Picture }) {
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
