import { useApi } from "../api";
import { Alert } from "../ui/Alert";
import { LinkRow } from "../ui/LinkRow";
import { Page } from "../ui/Page";
import { progressIn } from "./progress";

export interface Listed {
  id: string;
  title: string;
  summary: string;
  minutes: number;
  steps: number;
}

export const TUTORIAL = "basics";
export const useLessons = () => useApi<{ lessons: Listed[] }>("lessons");

export function LessonRow({ lesson, number }: { lesson: Listed; number: number }) {
  const { step, finished } = progressIn(lesson.id);
  const place =
    step > 0 && !finished ? `Step ${step + 1} of ${lesson.steps}.` : `${lesson.minutes}\u00a0min.`;
  return (
    <LinkRow
      title={lesson.title}
      note={`${lesson.summary} ${place}`}
      mark={number || "★"}
      done={finished}
      href={lesson.id === TUTORIAL ? "/learn" : `/lessons/${lesson.id}`}
    />
  );
}

export function LessonsPage() {
  const { data, error } = useLessons();
  const [tutorial, ...strategy] = data?.lessons ?? [];
  const done = strategy.filter((lesson) => progressIn(lesson.id).finished).length;
  return (
    <Page title="Lessons" lead="Learn by playing: first the rules, and then how to win.">
      <Alert text={error} />
      {tutorial && (
        <>
          <section class="panel">
            <h2>Start here</h2>
            <LessonRow lesson={tutorial} number={0} />
            <LinkRow title="The rules" note="The whole game on one page." mark="§" href="/rules" />
          </section>
          <section class="panel">
            <h2>Strategy</h2>
            <p class="quiet">
              {done} of {strategy.length} finished
            </p>
            {strategy.map((lesson, index) => (
              <LessonRow key={lesson.id} lesson={lesson} number={index + 1} />
            ))}
          </section>
        </>
      )}
    </Page>
  );
}
