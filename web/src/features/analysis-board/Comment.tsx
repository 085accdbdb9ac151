import { verbatim } from "../../lib/text";
import type { Rated } from "../../lib/wire";
import { Words } from "../../ui/Words";
import { GradeTag } from "../coach/GradeTag";
import { Reasons } from "../coach/Outcomes";
import type { Made } from "./stops";

interface Props {
  opening?: string;
  move: Rated;
  best?: Rated | null;
}

export function OnMove({ opening = "", move, best }: Props) {
  return (
    <>
      <p>
        <Words text={`${opening} **${move.label}**`} plain /> <GradeTag move={move} />
      </p>
      <Reasons move={move} best={best} />
    </>
  );
}

export function OnMade({ made, name }: { made: Made; name: string }) {
  const { side, label, mark, judged, best, note } = made;
  return (
    <>
      {judged ? (
        <OnMove opening="You chose:" move={judged} best={judged.better} />
      ) : (
        <p>
          <Words text={`${side ? `${verbatim(name)} chose: ` : ""}**${label}**`} plain />{" "}
          {mark && <GradeTag move={mark} />}
        </p>
      )}
      {best && mark?.grade !== "best" && (
        <Words as="p" text={`From their seat, the coach’s choice: **${best}.**`} plain />
      )}
      {note && <p class="quiet">{note}</p>}
    </>
  );
}
