import type { ComponentChildren } from "preact";
import { formatted } from "../../lib/words";
import { Face } from "../../ui/Face";
import "./scoreboard.css";

interface Props {
  names?: readonly string[];
  /** The higher of two is lit. */
  points: readonly (number | undefined)[];
  isStruckOut?: boolean;
  /** A field in the place of each score. */
  field?: (side: number) => ComponentChildren;
}

/** Two players across a strip of felt, each above their score. */
export function Scoreboard({ names, points, isStruckOut, field }: Props) {
  const Side = field ? "label" : "p";
  const hasWon = (side: number) => Number(points[side]) > Number(points[1 - side]);
  return (
    <div class={isStruckOut ? "scoreboard on-dark struck-out" : "scoreboard on-dark"}>
      {[0, 1].map((side) => (
        <Side key={side} class={hasWon(side) && !isStruckOut ? "won" : undefined}>
          {names && <Face name={names[side]} />}
          <bdi>{names?.[side]}</bdi> {field?.(side) ?? <b>{formatted(points[side] ?? 0)}</b>}
        </Side>
      ))}
    </div>
  );
}
