import { useEffect, useState } from "preact/hooks";
import { Words } from "../../../ui/Words";

const HURRY = 10;

/** `dueAt` is by this browser's clock. */
export function Countdown({ dueAt }: { dueAt: number }) {
  const [, setNow] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(ticker);
  }, []);
  const left = Math.max(Math.round((dueAt - Date.now()) / 1000), 0);
  return (
    <span class={`tool countdown ${left <= HURRY ? "hurry" : ""}`} role="timer">
      <Words id="company-seconds" facts={{ seconds: left }} />
    </span>
  );
}
