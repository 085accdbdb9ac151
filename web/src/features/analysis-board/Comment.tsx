import type { Rated } from "../../lib/wire";
import { type Saying, say } from "../../lib/words";
import { Words } from "../../ui/Words";
import { GradeTag } from "../coach/GradeTag";
import { Reasons } from "../coach/Outcomes";
import type { Made } from "./stops";

interface Props {
  /** Names the move, where its label alone is not enough. */
  opening?: Saying;
  move: Rated;
  best?: Rated | null;
}

export function OnMove({ opening, move, best }: Props) {
  return (
    <>
      <p>
        <Words said={opening ?? say("judged-move", { move: move.label })} plain />{" "}
        <GradeTag move={move} />
      </p>
      <Reasons move={move} best={best} />
    </>
  );
}

export function OnMade({ made, name }: { made: Made; name: string }) {
  const { side, label, mark, judged, best, notes = [] } = made;
  return (
    <>
      {judged ? (
        <OnMove
          opening={say("judged-you-chose", { move: label })}
          move={judged}
          best={judged.better}
        />
      ) : (
        <p>
          <Words
            id={side ? "board-they-chose" : "judged-move"}
            facts={{ who: name ? "name" : "opponent", name, move: label }}
            plain
          />{" "}
          {mark && <GradeTag move={mark} />}
        </p>
      )}
      {best && mark?.grade !== "best" && (
        <Words as="p" id="board-their-best" facts={{ move: best }} plain />
      )}
      {notes.length > 0 && <Words as="p" class="quiet" said={notes} />}
    </>
  );
}
