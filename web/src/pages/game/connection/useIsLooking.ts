import { useRedrawOn } from "../../../lib/events";

/** A page stays connected behind another tab, or in a pocket. */
export function useIsLooking(): boolean {
  useRedrawOn(document, "visibilitychange");
  return !document.hidden;
}
