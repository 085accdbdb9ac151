import { capital } from "../../lib/text";
import type { Rated } from "../../lib/wire";
import "./coach.css";

export function GradeTag({ move }: { move: Pick<Rated, "grade" | "pointsLost"> }) {
  return (
    <span class={`grade grade-${move.grade}`}>
      {capital(move.grade)}
      {move.pointsLost >= 0.05 && ` −${move.pointsLost.toFixed(1)} points`}
    </span>
  );
}
