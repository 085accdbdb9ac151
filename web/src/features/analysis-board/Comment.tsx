import type { Rated } from "../../lib/wire";
import { type Saying, say, t } from "../../lib/words";
import { Words } from "../../ui/Words";
import { GradeTag } from "../coach/GradeTag";
import { Reasons } from "../coach/Reasons";
import type { Made } from "./stops";

interface Props {
  /** Names the move, where its label alone is not enough. */
  opening?: Saying;
  move: Rated;
  best?: Rated | null;
}

function Verdict({ opening, move }: Props) {
  return (
    <>
      <p>
        <Words said={opening ?? say("judged-move", { move: move.label })} plain />{" "}
        <GradeTag move={move} />
      </p>
      {move.change.length > 0 && (
        <p class="change">
          <Words said={move.change.slice(0, 1)} />{" "}
          <Words as="span" class="further" said={move.change.slice(1)} />
        </p>
      )}
    </>
  );
}

export function OnMove(props: Props) {
  return (
    <>
      <Verdict {...props} />
      <Reasons move={props.move} best={props.best} />
    </>
  );
}

/** The coach's words to the opponent. A move as good as the best is explained in its own right. */
function ToThem({ move, best, who }: Props & { who: Record<string, string> }) {
  const own = move.cost === 0 && best ? move.reasons.slice(1) : [];
  const shown = own.length > 0 ? { ...move, reasons: own } : move;
  return (
    <div class="to-them">
      <Words as="small" id="board-to-them" facts={who} plain />
      <Reasons move={shown} best={own.length > 0 ? null : best} />
    </div>
  );
}

export function OnMade({ made, name }: { made: Made; name: string }) {
  const { side, label, verdict, isAwaited, notes = [] } = made;
  const who = { who: name ? "name" : "opponent", name };
  const opening = side
    ? say("board-they-chose", { ...who, move: label })
    : say(verdict || isAwaited ? "judged-you-chose" : "judged-move", { move: label });
  return (
    <>
      {verdict ? (
        <Verdict opening={opening} move={verdict} />
      ) : (
        <Words as="p" said={opening} plain />
      )}
      {verdict && !side && <Reasons move={verdict} best={verdict.better} />}
      {verdict && side === 1 && <ToThem move={verdict} best={verdict.better} who={who} />}
      {!verdict && isAwaited && <p class="quiet">{t("board-checking")}</p>}
      {notes.length > 0 && <Words as="p" class="quiet" said={notes} />}
    </>
  );
}
