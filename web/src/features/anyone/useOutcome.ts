import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import type { SearchOutcome } from "../../lib/wire";
import { useNews } from "../news/news";
import type { Pace } from "./searches";

/** In milliseconds. The server passes over a live seeker who is silent for three of these. */
const BETWEEN_CHECKS = { live: 5000, slow: 60_000 };
/** A page that is out of sight for longer has been left. Browsers slow its timers only later. */
const LONGEST_HIDDEN = 2 * 60_000;

/** What has come of a search. Asking is what keeps a live one alive. */
export function useOutcome(code: string, pace: Pace) {
  const [outcome, setOutcome] = useState<SearchOutcome>();
  const hiddenAt = useRef(Date.now());
  const asked = useRef(0);
  const check = () => {
    if (document.hidden && Date.now() - hiddenAt.current > LONGEST_HIDDEN) return;
    const turn = ++asked.current;
    call("seeks.check", { code }).then(
      (answer) => turn === asked.current && setOutcome(answer),
      () => {}, // The next check makes up for it.
    );
  };
  useEvent(document, "visibilitychange", () => {
    hiddenAt.current = Date.now();
    if (!document.hidden) check();
  });
  useEffect(check, [useNews()]);
  const hasEnded = outcome?.status === "ended";
  useEffect(() => {
    if (hasEnded) return;
    const timer = setInterval(check, BETWEEN_CHECKS[pace]);
    return () => clearInterval(timer);
  }, [hasEnded]);
  return outcome;
}
