import { useEffect, useState } from "preact/hooks";
import { call, messageOf } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import type { Queues } from "../../lib/wire";

/** In milliseconds. */
const BETWEEN_COUNTS = 5000;

/** Who is waiting, kept up to date while the page is in sight. */
export function useQueues() {
  const [answer, setAnswer] = useState<{ queues?: Queues; error?: string }>({});
  const count = () => {
    if (document.hidden) return;
    call("seeks.queues", {}).then(
      (queues) => setAnswer({ queues }),
      (failure) => setAnswer(({ queues }) => ({ queues, error: messageOf(failure) })),
    );
  };
  useEvent(document, "visibilitychange", count);
  useEffect(() => {
    count();
    const timer = setInterval(count, BETWEEN_COUNTS);
    return () => clearInterval(timer);
  }, []);
  return answer;
}
