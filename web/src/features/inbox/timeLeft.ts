import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/words";

const [MINUTE, HOUR, DAY] = [60, 3600, 24 * 3600];

/** Never more than there is, but for a limit that has only just begun. */
export function timeLeft(seconds: number): string {
  const whole = (unit: number) => Math.floor(seconds / unit + 1 / 12);
  if (seconds <= 0) return t("inbox-time-up");
  if (whole(DAY) >= 2) return t("inbox-days-left", { days: whole(DAY) });
  if (seconds >= HOUR) return t("inbox-hours-left", { hours: whole(HOUR) });
  return t("inbox-minutes-left", { minutes: Math.ceil(seconds / MINUTE) });
}

export function useRedrawEvery(seconds: number) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000 * seconds);
    return () => clearInterval(timer);
  }, []);
}
