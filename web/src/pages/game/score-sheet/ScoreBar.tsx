import type { Scene } from "../../../lib/wire";
import { formatted, type Saying, say, t } from "../../../lib/words";
import { hasStandardRules, type Snapshot } from "../connection/snapshot";
import { gamesWon, shortSideName } from "./scores";

function knocking({ knockLimit: limit, setAside: cards }: Scene): Saying {
  if (!cards.length) return limit ? say("sheet-knock-at", { limit }) : say("sheet-gin-only");
  return limit ? say("sheet-knock-at-by", { limit, cards }) : say("sheet-gin-only-by", { cards });
}

function length({ sheet: { target }, series, board }: Snapshot): Saying {
  if (target) return say("sheet-target", { target });
  if (series && series.rounds > 1)
    return say("sheet-round-of", { round: (board?.number ?? 0) + 1, rounds: series.rounds });
  const [ours, theirs] = series?.playedAt ?? [0, 0];
  return ours || theirs ? say("sheet-one-round-at", { ours, theirs }) : say("sheet-one-round");
}

function whichGame({ sheet }: Snapshot, games: number[]): Saying {
  const game = sheet.columns.findIndex((column) => column.winner === null) + 1;
  const won = games.map((count) => formatted(count)).join("–");
  return games.some(Boolean)
    ? say("sheet-game-standing", { game, won })
    : say("sheet-game", { game });
}

/** The score and the rules in force, always in view. It opens the score sheet. */
export function ScoreBar({ table, onOpen }: { table: Snapshot; onOpen: () => void }) {
  const { sheet, board, series } = table;
  const games = gamesWon(sheet);
  const rules =
    series?.kind === "daily" ? say("sheet-daily") : !hasStandardRules(table) && table.rules.name;
  const isMatchOver = games && table.status === "over";
  const labels = isMatchOver
    ? [rules, say(sheet.totalsDecide ? "sheet-totals" : "sheet-games-won")]
    : [
        table.practice || series?.kind === "daily_practice" ? say("sheet-practice") : rules,
        games && whichGame(table, games),
        length(table),
        board && knocking(board.scene),
        board?.scene.multiplier === 2 && say("sheet-doubled"),
      ];
  const scores = isMatchOver ? (sheet.totalsDecide ? sheet.totals : games) : sheet.scores;
  const progress = (side: number) =>
    sheet.target && !isMatchOver ? `${((scores[side] ?? 0) / sheet.target) * 100}%` : undefined;
  return (
    <button type="button" class="score-bar" onClick={onOpen}>
      <span class="unseen">{t("sheet-opens")} </span>
      <span class="scores">
        {sheet.sides.map((side, index) => (
          <span key={side.join()} style={{ "--progress": progress(index) }}>
            <bdi class={side.every((seat) => table.seats[seat]?.resigned) ? "resigned" : ""}>
              {shortSideName(table, side)}
            </bdi>{" "}
            <b>{formatted(scores[index] ?? 0)}</b>{" "}
          </span>
        ))}
      </span>
      <small>{labels.flatMap((label) => (label ? t(label) : [])).join(" · ")}</small>
    </button>
  );
}
