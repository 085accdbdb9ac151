import { DayCard } from "../../features/day-card/DayCard";
import { useSolved } from "../../features/learning/solvedPuzzles";
import { useLadder } from "../../features/start-game/ladder";
import type { Daily, Today as TodayReply } from "../../lib/wire";
import { formatted, t } from "../../lib/words";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Mat } from "../../ui/Mat";

const CARDS_IN_A_PICTURE = 4;

const streakIn = (daily?: Daily) => !!daily?.streak && t("home-streak", { days: daily.streak });

function Deal({ day, daily }: { day: string; daily?: Daily }) {
  const name = useLadder().opponent(daily?.opponent)?.name;
  const note = name ? t("home-deal-note", { name }) : t("home-deal-unknown");
  return (
    <Mat
      picture={<DayCard day={day} />}
      title={t("home-deal")}
      note={daily?.inPlay ? t("home-deal-in-play") : note}
      foot={streakIn(daily)}
      href="/daily"
    />
  );
}

function Puzzle({ today: { ownPuzzles: count, puzzle, puzzleHand } }: { today: TodayReply }) {
  const [solved] = useSolved();
  if (count) {
    return (
      <Mat
        picture={<span class="disc mat-count">{formatted(count)}</span>}
        title={t("home-own-puzzles")}
        note={t("home-own-puzzles-note", { count })}
        href="/puzzles/mine"
      />
    );
  }
  return (
    <Mat
      picture={<SmallHand cards={puzzleHand.slice(-CARDS_IN_A_PICTURE)} />}
      title={t("home-puzzle")}
      note={t(solved[puzzle] ? "home-puzzle-solved" : "home-puzzle-note")}
      done={solved[puzzle]}
      href={`/puzzles/${puzzle}`}
    />
  );
}

/** One thing: the daily deal, and once that is played, a puzzle. It shows before the reply comes. */
export function Today({ day, today }: { day: string; today?: TodayReply }) {
  const score = today?.daily.score;
  return (
    <div class="today">
      {score ? <Puzzle today={today} /> : <Deal day={day} daily={today?.daily} />}
      {score && (
        <a class="deal-played" href="/daily">
          {score.resigned
            ? t("home-deal-resigned")
            : t("home-deal-scored", { points: score.points })}
        </a>
      )}
    </div>
  );
}
