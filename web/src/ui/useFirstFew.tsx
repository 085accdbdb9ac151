import { useState } from "preact/hooks";
import { Button } from "./Button";

const SHOWN_AT_FIRST = 3;

/** The items to show, and if there are more than a few, a button for the rest. */
export function useFirstFew<T>(items: T[]) {
  const [showsAll, setShowsAll] = useState(false);
  const label = showsAll ? "Show fewer" : `Show all ${items.length}`;
  const button = <Button label={label} look="outline" onClick={() => setShowsAll(!showsAll)} />;
  const shown = showsAll ? items : items.slice(0, SHOWN_AT_FIRST);
  return { shown, more: items.length > SHOWN_AT_FIRST && button };
}
