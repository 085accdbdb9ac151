import { DayCard, streakWords } from "../../features/day-card/DayCard";
import { progressIn, useLessons } from "../../features/learning/lessons";
import { useSolved } from "../../features/learning/solvedPuzzles";
import { useLadder } from "../../features/start-game/ladder";
import { signed } from "../../lib/numbers";
import { plural } from "../../lib/text";
import type { Daily, Skill, Today as TodayReply } from "../../lib/wire";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Mat } from "../../ui/Mat";
import { QuickGame } from "./QuickGame";

const CARDS_IN_A_PICTURE = 4;

function TodaysDeal({ day, daily }: { day: string; daily?: Daily }) {
  const name = useLadder().opponent(daily?.opponent)?.name ?? "the computer";
  const score = daily?.score;
  const deal = { picture: <DayCard day={day} />, title: "Today’s deal", href: "/daily" };
  // A guess would tell somebody who has played that they have not.
  if (!daily) return <Mat {...deal} note="Looking up your day…" foot={"\u00a0"} call="Open it" />;
  return (
    <Mat
      {...deal}
      note={
        score
          ? `You ${score.resigned ? "resigned" : `scored ${signed(score.points)}`}. From your seat, Rex scored\u00a0${signed(score.mastersPoints)}.`
          : `Three rounds against ${name}, with the same cards for everybody.`
      }
      foot={
        daily.streak
          ? streakWords(daily.streak)
          : score
            ? "A new one tomorrow"
            : "About five minutes"
      }
      call={score ? "See your result" : daily.inPlay ? "Carry on" : "Play today’s deal"}
      done={!!score}
    />
  );
}

/** The lesson on the worst leak, then drills, then any lesson that is left. */
function Study({ skill }: { skill?: Skill }) {
  const [, ...lessons] = useLessons().data ?? [];
  const unfinished = lessons.filter((lesson) => !progressIn(lesson.id).finished);
  const worst = skill?.estimate
    ? skill.leaks.find((leak) => (leak.own ?? 0) > leak.rival)
    : undefined;
  const remedy = unfinished.find((lesson) => lesson.id === worst?.lesson);
  if (skill?.drillsDue && !remedy) {
    return (
      <Mat
        picture={<span class="disc mat-count">{skill.drillsDue}</span>}
        title="Drill your mistakes"
        note={`${plural(skill.drillsDue, "position")} from your own games, to try again.`}
        href="/drill"
      />
    );
  }
  const lesson = remedy ?? unfinished[0];
  if (!lesson) return null;
  return (
    <Mat
      picture={<SmallHand cards={lesson.cards.slice(0, CARDS_IN_A_PICTURE)} />}
      title={lesson.title}
      note={
        remedy && worst?.own
          ? `Your biggest leak: it costs you ${worst.own.toFixed(1)} points a round.`
          : lesson.summary
      }
      foot={`Lesson · ${lesson.minutes}\u00a0min`}
      href={`/lessons/${lesson.id}`}
    />
  );
}

/** It is laid out at once, and fills in when the reply comes. */
export function Today({ day, today }: { day: string; today?: TodayReply }) {
  const [solved] = useSolved();
  const isSolved = !!today && solved[today.puzzle];
  return (
    <div class="stack today">
      <TodaysDeal day={day} daily={today?.daily} />
      <QuickGame />
      <Mat
        picture={<SmallHand cards={today?.puzzleHand.slice(-CARDS_IN_A_PICTURE) ?? []} />}
        title="Today’s puzzle"
        note={isSolved ? "Solved. There is a new one tomorrow." : "One position, one best move."}
        done={isSolved}
        href={today ? `/puzzles/${today.puzzle}` : "/puzzles"}
      />
      <Study skill={today?.skill} />
    </div>
  );
}
