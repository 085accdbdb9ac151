import { useEffect, useState } from "preact/hooks";

const HURRY = 10;

/** Give it a new key for each move. */
export function Countdown({ seconds }: { seconds: number }) {
  const [deadline] = useState(() => Date.now() + seconds * 1000);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticker = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(ticker);
  }, []);
  const left = Math.max(Math.round((deadline - now) / 1000), 0);
  return (
    <span class={`tool countdown ${left <= HURRY ? "hurry" : ""}`} role="timer">
      <b>{left}</b> seconds
    </span>
  );
}
