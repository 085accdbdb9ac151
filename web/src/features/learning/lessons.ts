import { useRef, useState } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import { isSame, load, useStored } from "../../lib/storage";

export const TUTORIAL = "basics";
export const useLessons = () => useCall("lessons.list", {});

/** A learner's place in one lesson. A step past the last one is the recap. */
const START = {
  step: 0,
  inputs: [] as string[],
  finished: false,
  done: null as number[] | null,
  /** The steps done and the moves made on the way here. Of two devices' places, the higher stands. */
  rank: [0, 0],
};
type Progress = typeof START;

/** The steps played to their end. Progress saved without that list counts all before its place. */
export const stepsDone = ({ step, done }: Progress) => done ?? [...Array(step).keys()];

export const progressIn = (lesson: string) => load(`lesson:${lesson}`, START);

const placeOf = ({ step, inputs }: Progress) => [step, inputs];

/**
 * Every tab shows the one saved place. `jumps` counts the times that another has moved it, and a
 * tab that has missed such a move catches up, and does not undo it.
 */
export function useProgress(lesson: string) {
  const [progress, update] = useStored(`lesson:${lesson}`, START);
  const shown = useRef({ place: placeOf(progress), jumps: 0 });
  const [, redraw] = useState({});
  if (!isSame(shown.current.place, placeOf(progress))) {
    shown.current = { place: placeOf(progress), jumps: shown.current.jumps + 1 };
  }
  function move(some: Partial<Progress>) {
    const saved = progressIn(lesson);
    if (!isSame(shown.current.place, placeOf(saved))) return redraw({});
    const done = [...new Set([...stepsDone(saved), ...(some.done ?? [])])];
    const next = { ...saved, ...some, done, finished: saved.finished || !!some.finished };
    if (isSame(placeOf(next), placeOf(saved))) return;
    shown.current.place = placeOf(next);
    const [steps = 0, moves = 0] = saved.rank;
    update({ ...next, rank: [Math.max(steps, done.length), moves + 1] });
  }
  return { progress, move, jumps: shown.current.jumps };
}
