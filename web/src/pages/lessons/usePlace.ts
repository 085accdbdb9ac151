import { useState } from "preact/hooks";
import { stepsDone, useProgress } from "../../features/learning/lessons";

/** An earlier step that is being looked at again, and the saved step that was left for it. */
interface LookBack {
  step: number;
  inputs: string[];
  from: number;
}

/**
 * The step on screen. Looking back at one that was played leaves the saved place as it is, so that
 * other pages know how far the learner got. The history holds the look back, through a reload.
 */
export function usePlace(lesson: string, steps: number) {
  const { progress, move, jumps } = useProgress(lesson);
  const [noted, setNoted] = useState<LookBack | undefined>(history.state?.lookBack);
  const lookBack = noted?.from === progress.step ? noted : undefined;
  const { step, inputs } = lookBack ?? progress;
  const done = stepsDone(progress);
  const undone = (played: number[]) => [...Array(steps).keys()].filter((n) => !played.includes(n));

  function note(lookBack?: LookBack) {
    if (!lookBack && !noted) return;
    history.replaceState({ ...history.state, lookBack }, "");
    setNoted(lookBack);
  }
  function moveTo(to: number, played = done) {
    note();
    move({ step: to, inputs: [], done: played, finished: !undone(played).length });
  }
  function goTo(to: number, played = done) {
    if (to === step) return;
    if (to < progress.step && done.includes(to))
      note({ step: to, inputs: [], from: progress.step });
    else moveTo(to, played);
  }
  return {
    ...{ step, inputs, done, jumps, goTo },
    skipped: progress.finished ? [] : undone(done),
    keepInputs: (inputs: string[]) => (lookBack ? note({ ...lookBack, inputs }) : move({ inputs })),
    finishStep: () => goTo(step + 1, [...new Set([...done, step])]),
    startAgain: () => moveTo(0),
  };
}
