import { useEffect, useMemo, useState } from "preact/hooks";

/** The server answers at once; this lets a person follow the moves one by one. */
export function usePaced<T>() {
  const [now, setNow] = useState<{ shown: T | null; waiting: number }>({ shown: null, waiting: 0 });
  const controls = useMemo(() => {
    let queue: { state: T; pause: number }[] = [];
    let timer: number | undefined;
    const show = (state: T) => setNow({ shown: state, waiting: queue.length });
    const advance = () => {
      timer = undefined;
      const due = queue.shift();
      if (due) show(due.state);
      schedule();
    };
    const schedule = () => {
      if (timer !== undefined || !queue[0]) return;
      if (queue[0].pause === 0) advance();
      else timer = setTimeout(advance, queue[0].pause);
    };
    /** Shows the state once those before it have been shown, and after a pause. */
    const push = (state: T, pause: number) => {
      queue.push({ state, pause });
      setNow((before) => ({ ...before, waiting: queue.length }));
      schedule();
    };
    /** Drops what is waiting, and shows the given state or the newest one. */
    const skip = (state = queue.at(-1)?.state) => {
      clearTimeout(timer);
      timer = undefined;
      queue = [];
      if (state) show(state);
    };
    return { push, skip };
  }, []);
  useEffect(() => () => controls.skip(), [controls]);
  return { ...now, ...controls };
}
