import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { call } from "../../lib/backend/api";
import { useRedrawOn } from "../../lib/events";
import { refreshInbox } from "./inbox";

export const markSeen = (code: string) => call("inbox.seen", { code }).then(refreshInbox);

/** Takes a game's end off Home, once it has been on a visible screen. */
export function useSeen(code: string, isEndShown: boolean) {
  useRedrawOn(document, "visibilitychange");
  const isSeen = backend.isShared && isEndShown && !document.hidden;
  // A failure only leaves it there.
  useEffect(() => void (isSeen && markSeen(code).catch(() => {})), [code, isSeen]);
}
