import { capital } from "../../../lib/text";
import { pretty } from "../../../ui/cards/card";
import type { Snapshot } from "../connection/snapshot";
import { gamesWon, shortSideName } from "./scores";

/** The score and the rules in force, always in view. It opens the score sheet. */
export function ScoreBar({ table, onOpen }: { table: Snapshot; onOpen: () => void }) {
  const { sheet, board } = table;
  const limit = board?.scene.knockLimit;
  const setBy = board?.scene.setAside.map((card) => `\u00a0(${pretty(card)})`).join("") ?? "";
  const games = gamesWon(sheet);
  const { series } = table;
  const rules =
    series?.kind === "daily" ? "Daily deal" : table.rules.name !== "Standard" && table.rules.name;
  const rounds = series?.day
    ? `round ${(board?.number ?? 0) + 1} of ${series.rounds}`
    : `one round${series?.playedAt.some(Boolean) ? `, at ${series.playedAt.join("–")}` : ""}`;
  const race = sheet.columns.findIndex((column) => column.winner === null);
  const isMatchOver = games && table.status === "over";
  const facts = isMatchOver
    ? [rules, sheet.totalsDecide ? "totals" : "games won"]
    : [
        table.practice || series?.kind === "daily_practice" ? "Practice" : rules,
        games && `game ${race + 1}${games.some(Boolean) ? ` (${games.join("–")})` : ""}`,
        sheet.target ? `to ${sheet.target}` : rounds,
        limit !== undefined && (limit ? `knock at ${limit}` : "gin only") + setBy,
        board?.scene.multiplier === 2 && "doubled",
      ];
  const scores = isMatchOver ? (sheet.totalsDecide ? sheet.totals : games) : sheet.scores;
  const progress = (side: number) =>
    sheet.target && !isMatchOver ? `${((scores[side] ?? 0) / sheet.target) * 100}%` : undefined;
  return (
    <button type="button" class="score-bar" onClick={onOpen}>
      <span class="unseen">Score sheet: </span>
      <span class="scores">
        {sheet.sides.map((side, index) => (
          <span key={side.join()} style={{ "--progress": progress(index) }}>
            <bdi class={side.every((seat) => table.seats[seat]?.resigned) ? "resigned" : ""}>
              {shortSideName(table, side)}
            </bdi>{" "}
            <b>{scores[index]}</b>{" "}
          </span>
        ))}
      </span>
      <small>{capital(facts.filter(Boolean).join(" · "))}</small>
    </button>
  );
}
