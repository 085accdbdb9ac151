import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { AnalysisBoard } from "../../features/analysis-board/AnalysisBoard";
import { Story } from "../../features/analysis-board/MoveList";
import { litBy, situation } from "../../features/coach/advice";
import type { Question, Verdict } from "../../lib/wire";
import { type Said, say, sayingOf, t } from "../../lib/words";
import { Screen } from "../../table/Screen";
import { Table } from "../../table/Table";
import { Tool } from "../../table/Tool";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Page";
import { Words } from "../../ui/Words";
import "../../table/teacher.css";

interface Props {
  title: string;
  fetched: { data?: Question; error?: string };
  check: (action: string) => Promise<Verdict>;
  onSolved?: () => void;
  /** The buttons shown once the answer is known. */
  onward: ComponentChildren;
  /** Goes at the end of the top bar. */
  exit: ComponentChildren;
}

const ASKS = {
  offer: say("puzzles-ask-offer"),
  draw: say("puzzles-ask-draw"),
  discard: say("puzzles-ask-discard"),
  layoff: say("puzzles-ask-lay-off"),
  over: [],
};

/** Whether to knock depends on who sits opposite, so the question then says. */
function asked({ scene, opponent }: Question): Said {
  if (scene.knocks.length > 0) return say("puzzles-ask-knock", { style: opponent });
  return scene.barred ? say("puzzles-ask-after-taking", { card: scene.barred }) : ASKS[scene.phase];
}

const TURNS_IN_PANEL = 6;

/** The screen that asks every puzzle, on the real table. Key it by its position. */
export function QuestionView({ title, fetched, check, onSolved, onward, exit }: Props) {
  const { data: question, error: unloaded } = fetched;
  const [verdict, setVerdict] = useState<Verdict>();
  const [remark, setRemark] = useState<Said>();
  const [isShown, setShown] = useState(false);
  const [readingStory, setReadingStory] = useState(false);
  const fail = (error: unknown) => setRemark(sayingOf(error));
  const stops = useMemo(() => (question ? [question] : []), [question]);
  if (unloaded) return <Problem title={t("puzzles-cannot-open")} message={unloaded} canRetry />;

  const isDone = isShown || !!verdict?.correct;
  function attempt(action: string) {
    if (isDone) return;
    check(action).then((found) => {
      setRemark(undefined);
      setVerdict(found);
      if (found.correct) onSolved?.();
    }, fail);
  }

  const caption = question ? situation(question.scores, question.target, question.scene) : "";
  const heading = t(isShown ? "puzzles-the-answer" : isDone ? "puzzles-well-done" : "puzzles-find");
  const names: [string, string] = [t("common-you"), ""];
  if (isDone && question?.position) {
    return (
      <AnalysisBoard
        title={title}
        caption={caption}
        exit={exit}
        names={names}
        stops={stops}
        story={question.story}
        before={<h2>{heading}</h2>}
        buttons={(own) => (
          <>
            {own}
            {onward}
          </>
        )}
      />
    );
  }
  const bar = (
    <>
      <div class="bar-title">
        <b>{title}</b>
        <small>{caption}</small>
      </div>
      {exit}
    </>
  );
  const correction = remark ?? (verdict && [say("puzzles-wrong-move"), ...verdict.clue]);
  const panel = (
    <>
      <div class="teacher puzzle" aria-live="polite">
        <h2>{heading}</h2>
        {isDone && verdict ? (
          <Words
            as="p"
            class="answer"
            said={[say("puzzles-right-move", { move: verdict.label }), ...verdict.reason]}
          />
        ) : correction ? (
          <Words as="p" class="correction" said={correction} />
        ) : (
          question && (
            <Words
              as="p"
              said={[asked(question), question.known.length ? say("puzzles-known") : []].flat()}
            />
          )
        )}
      </div>
      {!!question?.story.length && (
        <section class="wide-only">
          <h3>{t("puzzles-latest-turns")}</h3>
          <Story moves={question.story} most={TURNS_IN_PANEL} />
        </section>
      )}
    </>
  );
  // A wrong try's reason is about that try, so the answer's own reason is asked for.
  const show = (answer: string) =>
    check(answer).then((found) => {
      setRemark(undefined);
      setVerdict(found);
      setShown(true);
    }, fail);
  return (
    <Screen title={title} bar={bar} panel={panel} saying={remark ?? verdict}>
      {question ? (
        <Table
          scene={question.scene}
          known={question.known}
          names={names}
          lit={isDone && verdict ? litBy(verdict.action, question.scene) : []}
          onAction={attempt}
          onRefusal={setRemark}
          tools={
            verdict &&
            !isDone && (
              <Tool icon="hint" label={t("puzzles-show-me")} onClick={() => show(verdict.action)} />
            )
          }
          aids={
            question.story.length > 0 && (
              <Tool icon="list" label={t("puzzles-moves")} onClick={() => setReadingStory(true)} />
            )
          }
          insteadOfActions={isDone ? onward : undefined}
        />
      ) : (
        <div class="felt" />
      )}
      {readingStory && (
        <Dialog title={t("puzzles-round-so-far")} onClose={() => setReadingStory(false)}>
          <Story moves={question?.story ?? []} />
        </Dialog>
      )}
    </Screen>
  );
}
