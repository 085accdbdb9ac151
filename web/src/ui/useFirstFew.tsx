import { useState } from "preact/hooks";
import { t } from "../lib/words";
import { Button } from "./Button";

const SHOWN_AT_FIRST = 3;

/** The items to show, and if there are more than a few, a button for the rest. */
export function useFirstFew<T>(items: T[]) {
  const [showsAll, setShowsAll] = useState(false);
  const label = showsAll ? t("common-show-fewer") : t("common-show-all", { count: items.length });
  const button = <Button label={label} look="outline" onClick={() => setShowsAll(!showsAll)} />;
  const shown = showsAll ? items : items.slice(0, SHOWN_AT_FIRST);
  return { shown, more: items.length > SHOWN_AT_FIRST && button };
}
