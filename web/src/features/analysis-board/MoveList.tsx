import { useEffect, useRef } from "preact/hooks";
import type { Move } from "../../lib/wire";
import { say, t } from "../../lib/words";
import { nameOf, told } from "../../table/narrate";
import type { Names } from "../../table/scene";
import { Words } from "../../ui/Words";
import { gradeOf, isSlip } from "../coach/advice";
import type { Made } from "./stops";

type Listed = Made & { index: number };

function turnsOf(moves: (Made | undefined)[]): Listed[][] {
  const turns: Listed[][] = [];
  for (const [index, made] of moves.entries()) {
    if (!made) continue;
    const turn = turns.at(-1);
    if (turn?.[0]?.side === made.side && turn.length < 2) turn.push({ ...made, index });
    else turns.push([{ ...made, index }]);
  }
  return turns;
}

interface Props {
  /** What was played from each stop. */
  moves: (Made | undefined)[];
  names: Names;
  at: number;
  onGo?: (index: number) => void;
}

/** Both players' moves, a turn to a line, with their grades. */
export function MoveList({ moves, names, at, onGo }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [at],
  );
  return (
    <ol class="turns" ref={list}>
      {turnsOf(moves).map((turn) => (
        <li key={turn[0]?.index} class={`by-${turn[0]?.side}`}>
          <bdi>{nameOf(turn[0]?.side ?? 0, names)}</bdi>
          {turn.map(({ index, label, verdict, isAwaited, isDeep }) => (
            <button
              key={index}
              type="button"
              class={verdict && isSlip(verdict) ? `grade-${verdict.grade}` : ""}
              aria-current={index === at}
              aria-disabled={!onGo}
              onClick={() => onGo?.(index)}
            >
              <Words as="span" said={label} plain />{" "}
              <small>
                {verdict
                  ? t(
                      isDeep
                        ? say("board-graded-deeply", { grade: gradeOf(verdict) })
                        : gradeOf(verdict),
                    )
                  : t(isAwaited ? "board-checking" : "board-not-graded")}
              </small>
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** The moves that led to a position. They have no grades, since the other hand is not known. */
export function Story({ moves, most = Infinity }: { moves: Move[]; most?: number }) {
  const turns = told(moves);
  const from = Math.max(turns.length - most, 0);
  return (
    <ol class="story" start={from + 1}>
      {turns.slice(from).map((turn, number) => (
        <Words as="li" key={number} said={turn} plain />
      ))}
    </ol>
  );
}
