import type { PadScores, PadSheet } from "../../lib/wire";
import { formatted, t } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import { Meter } from "../../ui/Mat";
import { PlayerTable } from "../../ui/PlayerTable";
import { longestWord, teamName } from "./words";

function Standings({ names, scores }: { names: string[]; scores: PadScores }) {
  const rows = scores.standings.map(({ player, games_won, points }) => ({
    name: names[player],
    figures: [games_won, points],
    look: scores.winners.includes(player) ? "won" : "",
  }));
  return (
    <PlayerTable
      class="pad-board standings"
      headings={[t("pad-games-won"), t("pad-points")]}
      rows={rows}
    />
  );
}

function Race({ names, scores, sheet }: { names: string[]; scores: PadScores; sheet: PadSheet }) {
  const { sides, columns, winner } = sheet;
  const isOnly = columns.length === 1;
  const size = {
    "--columns": sides.length + Number(!isOnly),
    "--letters": longestWord(names),
    "--digits": Math.max(3, ...sheet.totals.map((total) => String(total).length)),
  };
  const row = (label: string | null, figures: readonly number[], won: number | null) => (
    <tr key={label}>
      {label && <th scope="row">{label}</th>}
      {figures.map((figure, side) => (
        <td key={side} class={side === won ? "won" : ""}>
          {formatted(figure)}
          {side === won && <Icon name="star" />}
          {side === won && <span class="unseen"> {t("pad-is-winner")}</span>}
          {isOnly && winner === null && scores.target && <Meter done={figure} of={scores.target} />}
        </td>
      ))}
    </tr>
  );
  return (
    <table class={isOnly ? "pad-board single" : "pad-board"} style={size}>
      <thead>
        <tr>
          {!isOnly && <td />}
          {sides.map((side) => (
            <th key={side.join()}>
              <bdi>{teamName(names, side)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {isOnly
          ? row(null, sheet.totals, winner)
          : columns.map((column, game) =>
              row(t("pad-game", { number: game + 1 }), column.scores, column.winner),
            )}
        {!isOnly &&
          winner !== null &&
          row(t("pad-in-all"), sheet.totals, scores.totalsDecide ? winner : null)}
      </tbody>
    </table>
  );
}

/** The score, large enough to read from across the table. */
export function Board({ names, scores }: { names: string[]; scores: PadScores }) {
  const [sheet] = scores.sheets;
  if (scores.standings.length || !sheet) return <Standings names={names} scores={scores} />;
  return <Race names={names} scores={scores} sheet={sheet} />;
}
