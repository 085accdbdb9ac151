import { progressIn, TUTORIAL, useLessons } from "../../features/learning/lessons";
import { useSettings } from "../../lib/settings";
import type { ListedLesson } from "../../lib/wire";
import { formatted, t } from "../../lib/words";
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
  if (!isBegun(lesson)) return t("learn-minutes", { minutes: lesson.minutes });
  if (step >= lesson.steps) return t("learn-some-skipped");
  return t("learn-step", { step: step + 1, steps: lesson.steps });
}

export function LessonRow({ lesson, number }: { lesson: ListedLesson; number: number }) {
  return (
    <LinkRow
      title={t(lesson.title)}
      note={`${t(lesson.summary)} · ${place(lesson)}`}
      mark={formatted(number)}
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
  const kindOf = (number: number) =>
    number ? t("learn-lesson-number", { number }) : t("learn-tutorial");
  const words = (lesson: ListedLesson) => ({
    title: t(lesson.title),
    note: t(lesson.summary),
    foot: `${kindOf(lessons.indexOf(lesson))} · ${place(lesson)}`,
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
  const course = (number: number, title: string, note?: string) => {
    const own = strategy.filter((lesson) => lesson.course === number);
    const finished = own.filter(isFinished).length;
    return (
      <Shelf title={title} beside={t("learn-finished-count", { finished, lessons: own.length })}>
        {note && <p class="lead">{note}</p>}
        <div class="mats roomy">{own.map(mat)}</div>
      </Shelf>
    );
  };
  return (
    <Page title={t("learn-title")} lead={t("learn-lead")} felt>
      <Alert text={error} />
      {next && (
        <Mat
          picture={<SmallHand cards={next.cards} deck={deck} />}
          call={t(
            isBegun(next)
              ? "learn-keep-learning"
              : next === tutorial
                ? "learn-start-here"
                : "learn-start-lesson",
          )}
          {...words(next)}
        />
      )}
      {tutorial && (
        <>
          {course(1, t("learn-strategy"))}
          {course(2, t("learn-advanced"), t("learn-advanced-note"))}
          <Shelf title={t("learn-the-rules")}>
            <div class="mats roomy">
              {next !== tutorial && mat(tutorial)}
              <Mat
                picture={<SmallHand cards={["9S", "9H", "9C", "9D"]} />}
                title={t("learn-one-page")}
                note={t("learn-one-page-note")}
                href="/rules"
              />
            </div>
          </Shelf>
        </>
      )}
    </Page>
  );
}
