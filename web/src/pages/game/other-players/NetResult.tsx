import { signed, t } from "../../../lib/words";
import { type Snapshot, shortNameAt } from "../connection/snapshot";
import { tableResults } from "../score-sheet/netted";

function netWords(table: Snapshot, line: number): string {
  const [, side, points = 0] = table.sheet.lines[line] ?? [];
  if (side == null) return t("company-tie");
  if (table.you !== null) return t(side ? "company-they-score" : "company-we-score", { points });
  const names = (table.sheet.sides[side] ?? []).map((seat) => shortNameAt(table, seat, 9));
  return t("company-team-scores", { names, points });
}

function stillPlaying(table: Snapshot, [a, b]: [number, number]): string {
  const [ours, theirs] = table.sheet.sides[0]?.includes(a) ? [a, b] : [b, a];
  const other = shortNameAt(table, theirs, 10);
  if (ours === table.you) return t("company-you-still-playing", { other });
  return t("company-still-playing", { one: shortNameAt(table, ours, 10), other });
}

/** Why a partnership's score moves: each table's result, and the net. */
export function NetResult({ table, line }: { table: Snapshot; line: number }) {
  const isComplete = line < table.sheet.lines.length;
  return (
    <div class="abreast strip net-result" role="status">
      <ul aria-label={t("company-each-table")}>
        {tableResults(table, line).map(({ words, points }) => (
          <li key={words}>
            {words} <b>{signed(points)}</b>
          </li>
        ))}
        {!isComplete &&
          table.inPlay.map((players) => (
            <li key={players.join()}>{stillPlaying(table, players)}</li>
          ))}
      </ul>
      {isComplete && (
        <p class={table.you !== null && table.sheet.lines[line]?.[1] === 0 ? "won" : ""}>
          <small>{t("company-in-all")}</small> {netWords(table, line)}
        </p>
      )}
    </div>
  );
}
