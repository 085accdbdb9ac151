import { useNewTable } from "../lobby/useNewTable";
import { Alert } from "../ui/Alert";
import { LinkRow } from "../ui/LinkRow";
import { Page } from "../ui/Page";
import { Words } from "../ui/Words";
import type { Outline } from "./LessonPage";
import { LessonRow, TUTORIAL, useLessons } from "./LessonsPage";
import "./recap.css";

interface Props {
  lesson: string;
  outline: Outline;
  onRestart: () => void;
}

export function Recap({ lesson, outline, onRestart }: Props) {
  const { open, busy, error } = useNewTable();
  const lessons = useLessons().data?.lessons ?? [];
  const following = lessons.findIndex((each) => each.id === lesson) + 1;
  const next = lessons[following];
  const isTutorial = lesson === TUTORIAL;
  return (
    <Page
      title={isTutorial ? "You can play gin rummy!" : outline.title}
      lead={
        isTutorial
          ? "Here is the whole game in seven points."
          : "Lesson finished. Here is what to remember."
      }
    >
      <ol class="panel recap">
        {outline.recap.map((point, index) => (
          <li key={point}>
            <span class="step-number" aria-hidden="true">
              {index + 1}
            </span>
            <span>
              <Words text={point} />
            </span>
          </li>
        ))}
      </ol>
      {isTutorial && (
        <>
          <div class="recap-action">
            <Alert text={error} />
            <button
              type="button"
              class="button primary large"
              disabled={busy}
              onClick={() => open({ opponents: ["beginner"] })}
            >
              Play your first game
            </button>
          </div>
          <p class="quiet recap-note">A gentle opponent, no clock, and hints when you ask.</p>
        </>
      )}
      <section class="panel">
        <h2>Keep learning</h2>
        {next && <LessonRow lesson={next} number={following} />}
        <LinkRow title="All lessons" href="/lessons" />
        <LinkRow
          title={isTutorial ? "Read the full rules" : "Try it in a game"}
          href={isTutorial ? "/rules" : "/play"}
        />
        <LinkRow title="Start this lesson again" onClick={onRestart} />
      </section>
    </Page>
  );
}
