import { useEffect, useRef } from "preact/hooks";
import { say, t } from "../lib/words";
import { PIPS } from "../ui/cards/CardFace";
import { SUITS } from "../ui/cards/card";
import "./moment.css";
import type { Scene } from "../lib/wire";
import { type Sound, useSound } from "./sounds";

const CALLS = {
  knock: say("table-call-knock"),
  gin: say("table-call-gin"),
  big_gin: say("table-call-big-gin"),
  undercut: say("table-call-undercut"),
};
const PIECES = 36;

/** A shower of suits. */
export function Confetti() {
  // Steps of the golden ratio scatter evenly, and look random.
  const scatter = (i: number, salt: number) => (i * 0.618 * salt) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, i) => (
        <svg
          key={i}
          viewBox="0 0 100 100"
          aria-hidden="true"
          style={{ "--x": scatter(i, 1), "--lag": scatter(i, 7), "--spin": scatter(i, 3) - 0.5 }}
        >
          <path d={PIPS[SUITS[i % 4] ?? "S"]} />
        </svg>
      ))}
    </div>
  );
}

/** The sight and sound of what has just happened. What happened before one arrived is not shown. */
export function Moment({ scene, deal }: { scene: Scene; deal: string | null }) {
  const showdown = scene.result?.kind === "draw" ? null : scene.result;
  const call = showdown?.kind ?? (scene.shown ? "knock" : null);
  const isWon = showdown?.winner === 0 && !scene.watching;
  const onArrival = useRef(call);
  if (call !== onArrival.current) onArrival.current = null;
  const isNews = call !== null && call !== onArrival.current;

  const play = useSound();
  const wasShown = useRef(false);
  function sound(): Sound | null {
    if (!call) return deal ? "deal" : scene.knocks.length ? "chance" : "card";
    if (!isNews) return null;
    if (call === "knock") return !wasShown.current ? "knock" : isWon ? "scored" : "card";
    return isWon ? (call === "undercut" ? "undercut" : "gin") : "lost";
  }
  useEffect(() => {
    play(sound());
    wasShown.current = !!scene.shown;
  }, [deal, scene.moveCount, scene.phase]);

  if (!isNews) return null;
  return (
    <>
      <div key={call} class={`call call-${call}`} data-words={t(CALLS[call])} aria-hidden="true" />
      {isWon && call !== "knock" && <Confetti />}
    </>
  );
}
