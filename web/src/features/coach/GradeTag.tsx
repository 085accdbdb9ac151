import type { Rated } from "../../lib/wire";
import { t } from "../../lib/words";
import { Words } from "../../ui/Words";
import { gradeOf } from "./advice";
import "./coach.css";

interface Props {
  move: Pick<Rated, "grade" | "cost">;
  /** Inside a button, a word cannot open the glossary. */
  plain?: boolean;
  /** Without the cost. */
  bare?: boolean;
}

/** A grade, and the cost that sets it. */
export function GradeTag({ move, plain, bare }: Props) {
  const { grade, cost } = move;
  return (
    <>
      <span class={`grade grade-${grade}`}>{t(gradeOf(move))}</span>{" "}
      {cost > 0 && !bare && (
        <Words as="span" class="cost" id="judged-cost" facts={{ cost }} plain={plain} />
      )}
    </>
  );
}
