import { signed } from "../../../lib/numbers";
import type { Snapshot } from "../connection/snapshot";
import { matchWords, tableResults } from "../score-sheet/netted";
import { shortSideName } from "../score-sheet/scores";

function netWords(table: Snapshot, line: number): string {
  const [, side, points] = table.sheet.lines[line] ?? [];
  if (side == null) return "Level, so nobody scores";
  const name = shortSideName(table, table.sheet.sides[side] ?? []);
  return `${table.you === null ? name : side ? "They" : "We"} score ${points}`;
}

/** Why a partnership's score moves: each table's result, and the net. */
export function NetResult({ table, line }: { table: Snapshot; line: number }) {
  const isComplete = line < table.sheet.lines.length;
  return (
    <div class="abreast strip net-result" role="status">
      <ul aria-label="This round at each table">
        {tableResults(table, line).map(({ words, points }) => (
          <li key={words}>
            {words} <b>{signed(points)}</b>
          </li>
        ))}
        {!isComplete &&
          table.inPlay.map((players) => (
            <li key={players.join()}>
              {matchWords(table, players, "and")} <small>still playing</small>
            </li>
          ))}
      </ul>
      {isComplete && (
        <p class={table.you !== null && table.sheet.lines[line]?.[1] === 0 ? "won" : ""}>
          <small>Net</small> {netWords(table, line)}
        </p>
      )}
    </div>
  );
}
