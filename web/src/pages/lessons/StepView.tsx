import { useLayoutEffect, useRef } from "preact/hooks";
import type { Outline, Remark as Reply } from "../../lib/wire";
import { FittedFans } from "../../table/FittedFans";
import { Onward } from "../../table/Onward";
import { Screen } from "../../table/Screen";
import { Table } from "../../table/Table";
import { Fan } from "../../ui/cards/Fan";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { useStep } from "./useStep";
import "../../table/teacher.css";

interface Props {
  lesson: string;
  outline: Outline;
  step: number;
  saved: string[];
  onProgress: (inputs: string[]) => void;
  done: number[];
  onStep: (step: number) => void;
  onDone: () => void;
}

/** Some words, and beside or below them the cards that they are about. */
function Illustrated({ reply }: { reply: Reply }) {
  return (
    <span class="row illustrated">
      <Words as="span" text={reply.say} />
      {reply.example.length > 0 && (
        <span class="row">
          {reply.example.map((cards) => (
            <Fan key={cards.join()} cards={cards} />
          ))}
        </span>
      )}
    </span>
  );
}

const MISSES_BEFORE_ANSWER = 2;

export function StepView({
  lesson,
  outline,
  step,
  saved,
  done,
  onProgress,
  onStep,
  onDone,
}: Props) {
  const { beat, unloaded, frames, isBusy, misses, remark, setRemark, go, play } = useStep(
    lesson,
    step,
    saved,
    onProgress,
  );
  const frame = frames.shown;
  const answer = misses >= MISSES_BEFORE_ANSWER ? beat?.answer : null;
  const correction = remark ? { say: remark, lit: [], example: [] } : beat?.correction;
  const lit = [answer, correction, beat?.words].find((reply) => reply?.lit.length)?.lit ?? [];
  const back = () => (beat?.back ? go(beat.back) : onStep(step - 1));
  const canGoBack = step > 0 || !!beat?.back;

  // The keyboard's focus follows the lesson, since the control that held it may have gone.
  const words = useRef<HTMLDivElement>(null);
  const isTask = beat?.isTask;
  const isReady = !!frame;
  useLayoutEffect(() => {
    if (isReady && isTask) words.current?.focus({ preventScroll: true });
  }, [isTask, isReady]);

  if (unloaded) return <Problem title="Can’t open this step" message={unloaded} canRetry />;

  const bar = (
    <>
      <div class="bar-title">
        <span>
          <b>
            Step {step + 1} of {outline.steps.length}
          </b>{" "}
          <small>
            {outline.minutes} min<span> in all</span>
          </small>
        </span>
        <progress value={step + 1} max={outline.steps.length} aria-label="Progress" />
      </div>
      <IconButton icon="back" label="Back" onClick={back} disabled={!canGoBack} />
      <IconButton icon="restart" label="Restart this step" onClick={() => go([])} />
      <IconButton icon="skip" label="Skip this step" onClick={() => onStep(step + 1)} />
    </>
  );
  const panel = (
    <>
      <div class="teacher" ref={words} tabIndex={-1} aria-live="polite" aria-busy={isBusy}>
        <h2>{outline.steps[step]}</h2>
        {beat?.situation && <p class="situation">{beat.situation}</p>}
        <p class={correction || answer ? "set-aside" : ""}>
          {beat && <Illustrated reply={beat.words} />}
        </p>
        {correction && (
          <div class="correction" key={misses}>
            <Illustrated reply={correction} />
          </div>
        )}
        {answer && <Words as="p" class="answer" text={answer.say} plain />}
      </div>
      <ol class="step-list" aria-label={outline.title}>
        {outline.steps.map((title, number) => (
          <li key={title}>
            <button
              type="button"
              aria-current={number === step && "step"}
              onClick={() => onStep(number)}
            >
              <span class="disc step-number">
                {done.includes(number) ? <Icon name="check" /> : number + 1}
              </span>
              {title}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
  if (!beat || !frame) {
    return (
      <Screen title={outline.title} bar={bar} panel={panel}>
        <div class="felt" />
      </Screen>
    );
  }

  const next = () => (beat.isLast ? onDone() : play("next"));
  const isFinalStep = step + 1 === outline.steps.length;
  const reading = (
    <Onward label={!beat.isLast ? "Next" : isFinalStep ? "Finish" : "Next step"} onClick={next} />
  );
  const hasChoices = beat.choices.length > 0;
  const choices = (
    <FittedFans
      class="picks"
      sizes={beat.choices.map((cards) => cards.length)}
      trim={{ width: 24, height: 24 }}
    >
      {beat.choices.map((cards, index) => (
        <button
          key={cards.join()}
          type="button"
          disabled={!beat.isTask}
          onClick={() => play(`pick ${index + 1}`)}
        >
          <Fan cards={cards} lit={lit} />
        </button>
      ))}
    </FittedFans>
  );
  const whenTask = hasChoices ? <span>Choose one of the groups.</span> : undefined;
  // While there is only something to read, a tap on the table points at Next and hides nothing.
  const pressNext = () =>
    document.querySelector(".actions .primary")?.animate({ scale: [1, 1.06, 1] }, 350);
  const act = (action: string) => {
    if (!beat.isTask) pressNext();
    else if (!hasChoices && !frames.waiting) play(action);
  };
  return (
    <Screen title={outline.title} bar={bar} panel={panel} saying={remark ?? beat}>
      <Table
        scene={frame.scene}
        known={frame.known}
        names={["You", "Opponent"]}
        deal={beat.dealtInView ? "lesson" : null}
        lit={frames.waiting ? [] : lit}
        onAction={act}
        onSelect={() => setRemark(null)}
        onUndo={() => go(beat.inputs.slice(0, -1))}
        onRefusal={beat.isTask ? setRemark : pressNext}
        insteadOfHand={hasChoices ? choices : undefined}
        insteadOfActions={beat.isTask ? whenTask : reading}
      />
    </Screen>
  );
}
