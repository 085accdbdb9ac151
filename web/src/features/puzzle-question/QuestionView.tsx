import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../../lib/backend/api";
import type { Question, Verdict } from "../../lib/wire";
import { Screen } from "../../table/Screen";
import { Table } from "../../table/Table";
import { Tool } from "../../table/Tool";
import { pretty } from "../../ui/cards/card";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { AnalysisBoard } from "../analysis-board/AnalysisBoard";
import { Story } from "../analysis-board/MoveList";
import { litBy, STYLES, situation } from "../coach/advice";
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
  offer: "Take the upcard, or pass?",
  draw: "Draw from the stock, or take from the pile?",
  discard: "You have drawn. What is your best move?",
  layoff: "They have knocked. What is your best move?",
  over: "",
};

/** Whether to knock depends on who sits opposite, so the question then says. */
function asked({ scene, opponent }: Question): string {
  if (scene.knocks.length > 0) return `Knock, or play on? This opponent ${STYLES[opponent]}.`;
  if (scene.barred)
    return `You took the ${pretty(scene.barred)} from the pile. What is your best move?`;
  return ASKS[scene.phase];
}

const TURNS_IN_PANEL = 6;

/** One position to solve on the real table: a puzzle, or a past mistake. Key it by its position. */
export function QuestionView({ title, fetched, check, onSolved, onward, exit }: Props) {
  const { data: question, error: unloaded } = fetched;
  const [verdict, setVerdict] = useState<Verdict>();
  const [remark, setRemark] = useState<string>();
  const [isShown, setShown] = useState(false);
  const [readingStory, setReadingStory] = useState(false);
  const fail = (error: unknown) => setRemark(messageOf(error));
  const stops = useMemo(() => (question ? [question] : []), [question]);
  if (unloaded) return <Problem title="Can’t open this puzzle" message={unloaded} canRetry />;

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
  const heading = isShown ? "The answer" : isDone ? "Well done!" : "Find the best move";
  if (isDone && question?.position) {
    return (
      <AnalysisBoard
        title={title}
        caption={caption}
        exit={exit}
        names={["You", "Opponent"]}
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
  const panel = (
    <>
      <div class="teacher" aria-live="polite">
        <h2>{heading}</h2>
        {isDone && verdict ? (
          <Words as="p" class="answer" text={`**${verdict.label}.** ${verdict.reason}`} />
        ) : (
          <>
            {question && !(remark || verdict) && <Words as="p" text={asked(question)} plain />}
            {(remark || verdict) && (
              <Words as="p" class="correction" text={remark ?? `**Try again.** ${verdict?.clue}`} />
            )}
          </>
        )}
      </div>
      {!!question?.story.length && (
        <section class="wide-only">
          <h3>The latest turns</h3>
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
          names={["You", "Opponent"]}
          lit={isDone && verdict ? litBy(verdict.action, question.scene) : []}
          onAction={attempt}
          onRefusal={setRemark}
          tools={
            verdict &&
            !isDone && <Tool icon="hint" label="Show me" onClick={() => show(verdict.action)} />
          }
          aids={
            question.story.length > 0 && (
              <Tool icon="list" label="Moves" onClick={() => setReadingStory(true)} />
            )
          }
          insteadOfActions={isDone ? onward : undefined}
        />
      ) : (
        <div class="felt" />
      )}
      {readingStory && (
        <Dialog title="The round so far" onClose={() => setReadingStory(false)}>
          <Story moves={question?.story ?? []} />
        </Dialog>
      )}
    </Screen>
  );
}
