import { useLayoutEffect, useState } from "preact/hooks";

/** Draws again whenever this says that it has changed. */
export function useChanges(source: EventTarget) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const update = () => redraw({});
    source.addEventListener("change", update);
    return () => source.removeEventListener("change", update);
  }, [source]);
}
