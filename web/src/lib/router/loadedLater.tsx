import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadLaterWords } from "../words/catalogue";

/** A part that is not in the first download. If it or its words cannot be had, `Instead` shows. */
export function loadedLater<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Instead?: FunctionComponent<Props>,
) {
  let Part: FunctionComponent<Props> | undefined;
  return function Later(props: Props) {
    const [hasFailed, setFailed] = useState<boolean>();
    useLayoutEffect(() => {
      if (Part) return;
      Promise.all([load(), loadLaterWords()]).then(
        ([loaded]) => {
          Part = loaded;
          setFailed(false);
        },
        () => setFailed(true),
      );
    }, []);
    const Shown = Part ?? (hasFailed && Instead);
    return Shown ? <Shown {...props} /> : null;
  };
}
