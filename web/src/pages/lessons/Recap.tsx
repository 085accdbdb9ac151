import { TUTORIAL, useLessons } from "../../features/learning/lessons";
import { SHORT_TARGET } from "../../features/rules-picker/options";
import { useNewTable } from "../../features/start-game/useNewTable";
import type { Outline } from "../../lib/wire";
import { formatted, say, t } from "../../lib/words";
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
  /** The address of a table at which the learner's seat is kept. */
  table?: string;
  onStep: (step: number) => void;
  onStartAgain: () => void;
}

function FirstGame() {
  const { open, busy, error } = useNewTable("tables.open");
  return (
    <>
      <div class="recap-action">
        <Alert text={error} />
        <Button
          label={t("learn-first-game")}
          look="primary large"
          disabled={busy}
          onClick={() => open({ opponents: ["beginner"], rules: { target: SHORT_TARGET } })}
        />
      </div>
      <p class="quiet recap-note">{t("learn-first-game-note", { target: SHORT_TARGET })}</p>
    </>
  );
}

function BackToTable({ table }: { table: string }) {
  return (
    <>
      <div class="recap-action">
        <Button label={t("learn-back-to-table")} look="primary large" href={table} />
      </div>
      <p class="quiet recap-note">{t("learn-back-to-table-note")}</p>
    </>
  );
}

function Onwards({ lesson }: { lesson: string }) {
  const lessons = useLessons().data ?? [];
  const following = lessons.findIndex((each) => each.id === lesson) + 1;
  const next = lessons[following];
  return (
    <>
      <h2>{t("learn-keep-learning")}</h2>
      {next && <LessonRow lesson={next} number={following} />}
      <LinkRow title={t("learn-all-lessons")} href="/lessons" />
      {lesson === TUTORIAL ? (
        <LinkRow title={t("learn-read-rules")} href="/rules" />
      ) : (
        <LinkRow title={t("learn-try-it")} href="/play" />
      )}
    </>
  );
}

export function Recap({ lesson, outline, skipped, table, onStep, onStartAgain }: Props) {
  const isTutorial = lesson === TUTORIAL;
  const [firstSkipped = -1] = skipped;
  const unplayed = outline.steps[firstSkipped];
  const finished = isTutorial ? [] : [say("learn-lesson-finished")];
  const news = unplayed ? [say("learn-skipped", { steps: skipped.length })] : finished;
  return (
    <Page
      title={isTutorial && !unplayed ? t("learn-can-play") : t(outline.title)}
      lead={t([...news, say(isTutorial ? "learn-whole-game" : "learn-to-remember")])}
    >
      {unplayed && (
        <Button
          label={t("learn-play-step", { step: firstSkipped + 1, title: unplayed })}
          look={table ? "" : "large"}
          onClick={() => onStep(firstSkipped)}
        />
      )}
      <ol class="panel recap">
        {outline.recap.map((point, index) => (
          <li key={point.id}>
            <span class="disc step-number" aria-hidden="true">
              {formatted(index + 1)}
            </span>
            <Words as="span" said={point} />
          </li>
        ))}
      </ol>
      {table ? <BackToTable table={table} /> : isTutorial && <FirstGame />}
      <section class="panel">
        {!table && <Onwards lesson={lesson} />}
        <LinkRow title={t("learn-start-again")} onClick={onStartAgain} />
      </section>
    </Page>
  );
}
