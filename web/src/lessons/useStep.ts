import { useEffect, useRef, useState } from "preact/hooks";
import { api, messageOf } from "../api";
import type { Card } from "../cards/card";
import type { Scene } from "../table/scene";
import { usePaced } from "../table/usePaced";
import { usePassingWords } from "../ui/timing";

export interface Reply {
  say: string;
  lit: string[];
  example: Card[][];
}

interface Frame {
  scene: Scene;
  known: Card[];
}

/** What `server/routes/lessons.py` answers. */
export interface Beat {
  inputs: string[];
  back: string[] | null;
  frames: Frame[];
  dealtInView: boolean;
  /** The score or the rules, where they matter. */
  situation: string | null;
  isTask: boolean;
  isLast: boolean;
  choices: Card[][];
  words: Reply;
  correction: Reply | null;
  answer: Reply | null;
}

const FRAME_PAUSE = 900;

/** Plays one step of a lesson, from the inputs saved so far. */
export function useStep(path: string, saved: string[], onProgress: (inputs: string[]) => void) {
  const [beat, setBeat] = useState<Beat | null>(null);
  const [unloaded, setUnloaded] = useState<string>();
  const [misses, setMisses] = useState(0);
  const [remark, setRemark] = usePassingWords();
  const frames = usePaced<Frame>();
  const latest = useRef(0);

  async function go(inputs: string[]) {
    const request = ++latest.current;
    try {
      const next = await api<Beat>(path, { inputs });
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
      (beat ? setRemark : setUnloaded)(messageOf(error));
    }
  }

  useEffect(() => {
    go(saved);
    return () => void latest.current++;
  }, []);

  const play = (input: string) => beat && go([...beat.inputs, input]);
  return { beat, unloaded, frames, misses, remark, setRemark, go, play };
}
