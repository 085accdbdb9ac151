import { TUTORIAL, useLessons } from "../../features/learning/lessons";
import { QUICK_TARGET, quickGame } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { plural } from "../../lib/text";
import type { Outline } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { LinkRow } from "../../ui/LinkRow";
import { Page } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { LessonRow } from "./LessonsPage";
import "./recap.css";

interface Props {
  lesson: string;
  outline: Outline;
  skipped: number[];
  onStep: (step: number) => void;
}

export function Recap({ lesson, outline, skipped, onStep }: Props) {
  const { open, busy, error } = useNewTable("tables.open");
  const lessons = useLessons().data ?? [];
  const following = lessons.findIndex((each) => each.id === lesson) + 1;
  const next = lessons[following];
  const isTutorial = lesson === TUTORIAL;
  const [firstSkipped] = skipped;
  const isFinished = firstSkipped === undefined;
  const summary = isTutorial
    ? "Here is the whole game in seven points."
    : "Here is what to remember.";
  const news = isFinished
    ? isTutorial
      ? ""
      : "Lesson finished."
    : `You skipped ${plural(skipped.length, "step")}.`;
  return (
    <Page
      title={isTutorial && isFinished ? "You can play gin rummy!" : outline.title}
      lead={`${news} ${summary}`.trim()}
    >
      {!isFinished && (
        <Button
          label={`Play step ${firstSkipped + 1}: ${outline.steps[firstSkipped]}`}
          look="large"
          onClick={() => onStep(firstSkipped)}
        />
      )}
      <ol class="panel recap">
        {outline.recap.map((point, index) => (
          <li key={point}>
            <span class="disc step-number" aria-hidden="true">
              {index + 1}
            </span>
            <Words as="span" text={point} />
          </li>
        ))}
      </ol>
      {isTutorial && (
        <>
          <div class="recap-action">
            <Alert text={error} />
            <Button
              label="Play your first game"
              look="primary large"
              disabled={busy}
              onClick={() => open(quickGame("beginner"))}
            />
          </div>
          <p class="quiet recap-note">
            A quick game to {QUICK_TARGET}, with a gentle opponent and hints when you ask.
          </p>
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
        <LinkRow title="Start this lesson again" onClick={() => onStep(0)} />
      </section>
    </Page>
  );
}
