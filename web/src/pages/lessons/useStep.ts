import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, messageOf } from "../../lib/backend/api";
import { usePassingWords } from "../../lib/timing";
import type { Beat, LessonFrame } from "../../lib/wire";
import { sayingOf } from "../../lib/words";
import { usePaced } from "../../table/usePaced";

const FRAME_PAUSE = 900;

/** Plays one step of a lesson, from the inputs saved so far. */
export function useStep(
  name: string,
  number: number,
  saved: string[],
  onProgress: (inputs: string[]) => void,
) {
  const [beat, setBeat] = useState<Beat | null>(null);
  const [unloaded, setUnloaded] = useState<string>();
  const [misses, setMisses] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const [remark, setRemark] = usePassingWords();
  const frames = usePaced<LessonFrame>();
  const latest = useRef(0);

  async function go(inputs: string[]) {
    const request = ++latest.current;
    setAsking(true);
    try {
      const next = await call("lessons.play", { name, number, inputs });
      if (request !== latest.current) return;
      setBeat(next);
      setRemark(null);
      setMisses((count) =>
        next.correction
          ? count + 1
          : next.isTask && next.back?.length === beat?.back?.length
            ? count
            : 0,
      );
      frames.skip(next.frames[0]);
      for (const frame of next.frames.slice(1)) frames.push(frame, FRAME_PAUSE);
      onProgress(next.inputs);
    } catch (error) {
      if (beat) setRemark(sayingOf(error));
      else setUnloaded(messageOf(error));
    } finally {
      if (request === latest.current) setAsking(false);
    }
  }

  useLayoutEffect(() => {
    go(saved);
    return () => void latest.current++;
  }, []);

  // A second input would be added to the old ones, and so undo the one that awaits its answer.
  const play = (input: string) => beat && !isAsking && go([...beat.inputs, input]);
  const isBusy = isAsking || frames.waiting > 0;
  return { beat, unloaded, frames, isBusy, misses, remark, setRemark, go, play };
}
