import type { Rated } from "../../lib/wire";
import { say } from "../../lib/words";
import { Words } from "../../ui/Words";
import { isSlip } from "./advice";
import { EndingsBars } from "./Outcomes";
import "./coach.css";

/** The best move, if this is not it, and why. A small screen may show the first reason alone. */
export function Reasons({ move, best }: { move: Rated; best?: Rated | null }) {
  const better =
    best && best.action !== move.action
      ? [say(isSlip(move) ? "judged-better" : "judged-coachs-choice", { move: best.label })]
      : [];
  return (
    <>
      <p class="reasons">
        <Words said={[...better, ...move.exception, ...move.reasons.slice(0, 1)]} />{" "}
        <Words as="span" class="further" said={move.reasons.slice(1)} />{" "}
        <Words said={move.asGood} />
      </p>
      {move.outlooks.length > 0 && <EndingsBars moves={move.outlooks} />}
    </>
  );
}
