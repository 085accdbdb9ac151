import type { Rated } from "../../lib/wire";
import { t } from "../../lib/words";
import { Words } from "../../ui/Words";
import { GRADES } from "./advice";
import "./coach.css";

interface Props {
  move: Pick<Rated, "grade" | "pointsLost">;
  /** Inside a button, a word cannot open the glossary. */
  plain?: boolean;
}

const LEAST_SHOWN = 0.05;

export function GradeTag({ move: { grade, pointsLost: points }, plain }: Props) {
  return (
    <>
      <span class={`grade grade-${grade}`}>{t(GRADES[grade])}</span>{" "}
      {points >= LEAST_SHOWN && (
        <Words as="span" class="lost" id="judged-points-lost" facts={{ points }} plain={plain} />
      )}
    </>
  );
}
