import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadLaterWords } from "../words/catalogue";

/** A part that is not in the first download. If it or its words cannot be had, `Instead` shows. */
export function loadedLater<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  { delay = 0, Instead }: { delay?: number; Instead?: FunctionComponent<Props> } = {},
) {
  let Part: FunctionComponent<Props> | undefined;
  return function Later(props: Props) {
    const [hasFailed, setFailed] = useState<boolean>();
    useLayoutEffect(() => {
      if (Part) return;
      const timer = setTimeout(async () => {
        [Part] = await Promise.all([load(), loadLaterWords()]).catch(() => [Part]);
        setFailed(!Part);
      }, delay);
      return () => clearTimeout(timer);
    }, []);
    const Shown = Part ?? (hasFailed && Instead);
    return Shown ? <Shown {...props} /> : null;
  };
}
