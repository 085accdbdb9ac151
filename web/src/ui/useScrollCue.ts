import { useEffect, useRef } from "preact/hooks";
import "./scroll-cue.css";

/** In pixels: less than this is only padding. */
const NEGLIGIBLE = 8;

/** For an element that may scroll, since a phone shows no scroll bar: an arrow says there is more. */
export function useScrollCue<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    const note = () => {
      const below = box.scrollHeight - box.scrollTop - box.clientHeight;
      box.toggleAttribute("data-more", below > NEGLIGIBLE);
    };
    const sizes = new ResizeObserver(note);
    const watch = () => {
      sizes.disconnect();
      for (const each of [box, ...box.children]) sizes.observe(each);
    };
    const children = new MutationObserver(watch);
    children.observe(box, { childList: true });
    box.addEventListener("scroll", note);
    watch();
    return () => {
      sizes.disconnect();
      children.disconnect();
    };
  }, []);
  return ref;
}
