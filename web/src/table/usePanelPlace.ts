import { useState } from "preact/hooks";
import { useRedrawOn } from "../lib/events";

function useMatches(media: string): boolean {
  const [query] = useState(() => matchMedia(media));
  useRedrawOn(query, "change");
  return query.matches;
}

/** Where there is room for the panel: the wide screens and upright tablets of `screen.css`. */
export function usePanelPlace(): "beside" | "above" | null {
  const isWide = useMatches(
    "(min-width: 900px) and (min-height: 521px) and (orientation: landscape)",
  );
  const isTall = useMatches("(min-width: 700px) and (min-height: 860px)");
  return isWide ? "beside" : isTall ? "above" : null;
}
