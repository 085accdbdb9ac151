import { useLayoutEffect, useRef } from "preact/hooks";
import { TUTORIAL } from "../../features/learning/lessons";
import { useHasLasted } from "../../lib/timing";
import type { Outline, Remark as Reply } from "../../lib/wire";
import { formatted, type Said, t } from "../../lib/words";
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
  /** The address of a table at which the learner's seat is kept. */
  table?: string;
  /** The score that wins there, which the tutorial gives in place of the usual one. */
  target?: number;
  /** Whether they have come from that table, and have yet to move on. */
  hasJustCome: boolean;
  onStep: (step: number) => void;
  onDone: () => void;
}

/** Some words, and beside or below them the cards that they are about. */
function Illustrated({ reply }: { reply: Omit<Reply, "say"> & { say: Said } }) {
  return (
    <span class="row illustrated">
      <Words as="span" said={reply.say} />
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

function withTarget(reply: Reply, target?: number): Reply {
  const { id, facts } = reply.say;
  return target ? { ...reply, say: { id, facts: { ...facts, target } } } : reply;
}

/** In milliseconds. */
const SLOW_TO_LOAD = 400;
const MISSES_BEFORE_ANSWER = 2;

export function StepView({
  lesson,
  outline,
  step,
  saved,
  done,
  table,
  target,
  hasJustCome,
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

  const hadFrame = useRef(!!document.querySelector(".screen"));
  const isSlow = useHasLasted(step, SLOW_TO_LOAD);

  if (unloaded) return <Problem title={t("learn-cannot-open-step")} message={unloaded} canRetry />;

  const title = t(outline.title);
  const { minutes } = outline;
  const steps = outline.steps.length;
  const bar = (
    <>
      {table && (
        <a class="to-table" href={table}>
          {t("learn-to-table")}
        </a>
      )}
      <div class="bar-title">
        <span>
          <b>{t("learn-step", { step: step + 1, steps })}</b>{" "}
          <small class="brief-length">{t("learn-minutes", { minutes })}</small>
          <small class="full-length">{t("learn-minutes-in-all", { minutes })}</small>
        </span>
        <progress value={step + 1} max={steps} aria-label={t("learn-progress")} />
      </div>
      <IconButton icon="back" label={t("common-back")} onClick={back} disabled={!canGoBack} />
      <IconButton icon="restart" label={t("learn-restart")} onClick={() => go([])} />
      <IconButton icon="skip" label={t("learn-skip")} onClick={() => onStep(step + 1)} />
    </>
  );
  const situation = beat?.situation.map((label) => t(label)).join(" · ");
  const panel = (
    <>
      <div
        class={lesson === TUTORIAL && step === 0 ? "teacher opening" : "teacher"}
        ref={words}
        tabIndex={-1}
        aria-live="polite"
        aria-busy={isBusy}
      >
        <h2>{t(outline.steps[step] ?? [])}</h2>
        {situation && <p class="situation">{situation}</p>}
        {hasJustCome && !correction && <p class="situation">{t("learn-seat-kept")}</p>}
        <p class={correction || answer ? "set-aside" : ""}>
          {beat && <Illustrated reply={withTarget(beat.words, target)} />}
        </p>
        {correction && (
          <div class="correction" key={misses}>
            <Illustrated reply={correction} />
          </div>
        )}
        {answer && <Words as="p" class="answer" said={answer.say} plain />}
      </div>
      <ol class="step-list" aria-label={title}>
        {outline.steps.map((name, number) => (
          <li key={name.id}>
            <button
              type="button"
              aria-current={number === step && "step"}
              onClick={() => onStep(number)}
            >
              <span class="disc step-number">
                {done.includes(number) ? <Icon name="check" /> : formatted(number + 1)}
              </span>
              {t(name)}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
  if (!beat || !frame) {
    // Between steps the frame stays. On arriving, an empty one would only delay the first words.
    if (!hadFrame.current && !isSlow) return null;
    return (
      <Screen title={title} bar={bar} panel={panel}>
        <div class="felt" />
      </Screen>
    );
  }

  const next = () => (beat.isLast ? onDone() : play("next"));
  const isFinalStep = step + 1 === steps;
  const reading = (
    <Onward
      label={t(!beat.isLast ? "common-next" : isFinalStep ? "learn-finish" : "learn-next-step")}
      onClick={next}
    />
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
  const whenTask = hasChoices ? <span>{t("learn-choose-a-group")}</span> : undefined;
  // While there is only something to read, a tap on the table points at Next and hides nothing.
  const pressNext = () =>
    document.querySelector(".actions .primary")?.animate({ scale: [1, 1.06, 1] }, 350);
  const act = (action: string) => {
    if (!beat.isTask) pressNext();
    else if (!hasChoices && !frames.waiting) play(action);
  };
  return (
    <Screen title={title} bar={bar} panel={panel} saying={remark ?? beat}>
      <Table
        scene={frame.scene}
        known={frame.known}
        names={[t("common-you"), ""]}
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
