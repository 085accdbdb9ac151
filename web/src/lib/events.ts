import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Listens for as long as the component is shown, always with its latest `act`. */
export function useEvent<E extends Event>(
  source: EventTarget,
  name: string,
  act: (event: E) => void,
) {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    const listener = (event: Event) => latest.current(event as E);
    source.addEventListener(name, listener);
    return () => source.removeEventListener(name, listener);
  }, [source, name]);
}

/** Draws again at each such event, and whenever the function that it returns is called. */
export function useRedrawOn(source: EventTarget, name: string) {
  const [, setDrawing] = useState({});
  const redraw = () => setDrawing({});
  useEvent(source, name, redraw);
  return redraw;
}
