import { progressIn, TUTORIAL, useLessons } from "../../features/learning/lessons";
import { useSettings } from "../../lib/settings";
import type { ListedLesson } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { SmallHand } from "../../ui/cards/SmallHand";
import { LinkRow } from "../../ui/LinkRow";
import { Mat, Shelf } from "../../ui/Mat";
import { Page } from "../../ui/Page";

/** Neighbouring lessons often start from much the same hand, so they show opposite ends of it. */
const endOf = (hand: string[], number: number) => (number % 2 ? hand.slice(0, 4) : hand.slice(-4));

const addressOf = ({ id }: ListedLesson) => (id === TUTORIAL ? "/learn" : `/lessons/${id}`);
const isFinished = ({ id }: ListedLesson) => progressIn(id).finished;
const isBegun = (lesson: ListedLesson) => progressIn(lesson.id).step > 0 && !isFinished(lesson);

function place(lesson: ListedLesson): string {
  const { step } = progressIn(lesson.id);
  if (!isBegun(lesson)) return `${lesson.minutes}\u00a0min`;
  return step < lesson.steps ? `Step ${step + 1} of ${lesson.steps}` : "Some steps skipped";
}

export function LessonRow({ lesson, number }: { lesson: ListedLesson; number: number }) {
  return (
    <LinkRow
      title={lesson.title}
      note={`${lesson.summary} ${place(lesson)}.`}
      mark={number || "★"}
      done={isFinished(lesson)}
      href={addressOf(lesson)}
    />
  );
}

export function LessonsPage() {
  const { data: lessons = [], error } = useLessons();
  const [{ deck }] = useSettings();
  const [tutorial, ...strategy] = lessons;
  // Somebody who went straight to strategy is not sent back to the rules.
  const ahead = strategy.some(isFinished) ? strategy : lessons;
  const next = ahead.find(isBegun) ?? ahead.find((lesson) => !isFinished(lesson));
  const words = (lesson: ListedLesson) => ({
    title: lesson.title,
    note: lesson.summary,
    foot: `${lesson === tutorial ? "Tutorial" : `Lesson ${lessons.indexOf(lesson)}`} · ${place(lesson)}`,
    href: addressOf(lesson),
  });
  const mat = (lesson: ListedLesson) => (
    <Mat
      key={lesson.id}
      picture={<SmallHand cards={endOf(lesson.cards, lessons.indexOf(lesson))} />}
      done={isFinished(lesson)}
      {...words(lesson)}
    />
  );
  return (
    <Page title="Lessons" lead="First the rules, and then how to win." felt>
      <Alert text={error} />
      {next && (
        <Mat
          picture={<SmallHand cards={next.cards} deck={deck} />}
          call={
            isBegun(next) ? "Keep learning" : next === tutorial ? "Start here" : "Start the lesson"
          }
          {...words(next)}
        />
      )}
      {tutorial && (
        <>
          <Shelf
            title="Strategy"
            beside={`${strategy.filter(isFinished).length} of ${strategy.length} finished`}
          >
            <div class="mats roomy">{strategy.map(mat)}</div>
          </Shelf>
          <Shelf title="The rules">
            <div class="mats roomy">
              {next !== tutorial && mat(tutorial)}
              <Mat
                picture={<SmallHand cards={["9S", "9H", "9C", "9D"]} />}
                title="All on one page"
                note="The whole game, with pictures and a glossary."
                href="/rules"
              />
            </div>
          </Shelf>
        </>
      )}
    </Page>
  );
}
