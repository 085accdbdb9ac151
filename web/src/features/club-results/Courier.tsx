import { useEffect } from "preact/hooks";
import { useEvent } from "../../lib/events";
import { usePath } from "../../lib/router/router";
import { RefusedDialog } from "./RefusedDialog";
import { noteTold, sendAll, useUnsent } from "./unsent";

/** Sends what is waiting whenever it might get through, and tells once of a refusal. */
export function Courier() {
  const path = usePath();
  useEffect(() => void sendAll(), [path]);
  useEvent(window, "online", sendAll);
  useEvent(document, "visibilitychange", () => document.hidden || sendAll());
  const refused = useUnsent().find((each) => each.refusal && !each.isTold);
  // A game in play is not interrupted.
  if (!refused || path.startsWith("/t/")) return null;
  return <RefusedDialog key={refused.game} unsent={refused} onClose={() => noteTold(refused)} />;
}
