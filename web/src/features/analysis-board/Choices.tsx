import { useEffect, useRef } from "preact/hooks";
import { exactPercent } from "../../lib/numbers";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { EndingsBar, Outcomes, Reasons } from "../coach/Outcomes";
import type { Row } from "./rechecked";
import { shortLabel } from "./stops";
import type { Deeper } from "./useDeeper";

function finding([first, second]: Row[], deals: number): string {
  const after = `After ${deals.toLocaleString("en")} deals`;
  if (!first || second?.error === undefined) return `${after}.`;
  return first.winChance - second.winChance > second.error
    ? `${after}, the best is clear: **${first.label}.**`
    : `${after}, the top two are too close to call.`;
}

function ThinkDeeper({ deeper, rows, open }: { deeper: Deeper; rows: Row[]; open?: string }) {
  const { found, isRunning, error } = deeper;
  const isDone = !!found && found.done >= found.deals && deeper.covers(open);
  return (
    <div class="deeper">
      <div>
        <p role="status" aria-busy={isRunning}>
          {found ? (
            <Words text={finding(rows, found.done)} plain />
          ) : (
            `${isRunning ? "Playing" : "Play"} the best few out on many deals.`
          )}
        </p>
        {isRunning && <progress value={found?.done ?? 0} max={found?.deals} aria-label="Deals" />}
        <Alert text={error} />
      </div>
      <Button
        label={isRunning ? "Cancel" : "Think deeper"}
        aria-disabled={isDone}
        onClick={isRunning ? deeper.cancel : () => isDone || deeper.start(open)}
      />
    </div>
  );
}

interface Props {
  rows: Row[];
  played?: string;
  open?: string;
  onOpen: (action?: string) => void;
  onTry?: (action: string) => void;
  deeper: Deeper;
  /** False where the coach's comment, close by, gives them. */
  withReasons: boolean;
}

/** Every legal move, best first. Opening one compares it with the best. */
export function Choices({ rows, played, open, onOpen, onTry, deeper, withReasons }: Props) {
  const firstUnchecked = deeper.found && rows.find((row) => row.error === undefined);
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => list.current?.querySelector(".opened")?.scrollIntoView({ block: "nearest" }),
    [open],
  );
  return (
    <>
      <ThinkDeeper deeper={deeper} rows={rows} open={open} />
      <p class="ranking-heads" aria-hidden="true">
        <span>Move</span> <span>Win the game</span> <span>Points lost</span>
      </p>
      <ol class="ranking" ref={list}>
        {rows.map((row) => (
          <li key={row.action} class={row.action === open ? "opened" : ""}>
            {row === firstUnchecked && <p class="unchecked">Not rechecked: first estimates</p>}
            <button
              type="button"
              aria-expanded={row.action === open}
              onClick={() => onOpen(row.action === open ? undefined : row.action)}
            >
              <span>
                <Words text={shortLabel(row.label)} plain />{" "}
                {row.action === played && <small>played</small>}
                <EndingsBar move={row} />
              </span>
              <span>
                <span class={`grade grade-${row.grade}`}>{exactPercent(row.winChance)}</span>{" "}
                {!!row.error && <small>±{(100 * row.error).toFixed(1)}%</small>}
                <span class="unseen"> to win the game. </span>
              </span>
              <span>
                <span class="unseen">{row.grade}, points lost: </span>
                {row.pointsLost.toFixed(1)}
              </span>
            </button>
            {row.action === open && (
              <div class="compared">
                {withReasons && <Reasons move={row} best={rows[0]} />}
                <Outcomes move={row} best={rows[0]} />
                {onTry && <Button label="Try this move" onClick={() => onTry(row.action)} />}
              </div>
            )}
          </li>
        ))}
      </ol>
      <p class="quiet">
        Order and colour go by the chance of winning the game. Points lost are for this round alone.
        {deeper.found && " ± is the 95% margin of a move’s gap to the best, from the deals alone."}
      </p>
    </>
  );
}
