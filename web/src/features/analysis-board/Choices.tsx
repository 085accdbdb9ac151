import { useEffect, useRef } from "preact/hooks";
import { decimal, percent, type Saying, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { GRADES } from "../coach/advice";
import { EndingsBar, Outcomes, Reasons } from "../coach/Outcomes";
import type { Row } from "./rechecked";
import type { Deeper } from "./useDeeper";

function finding([first, second]: Row[], deals: number): Saying {
  if (!first || second?.error === undefined) return say("board-deeper-so-far", { deals });
  return first.winChance - second.winChance > second.error
    ? say("board-deeper-clear", { deals, move: first.label })
    : say("board-deeper-close", { deals });
}

function ThinkDeeper({ deeper, rows, open }: { deeper: Deeper; rows: Row[]; open?: string }) {
  const { found, isRunning, error } = deeper;
  const isDone = !!found && found.done >= found.deals && deeper.covers(open);
  return (
    <div class="deeper">
      <div>
        <p role="status" aria-busy={isRunning}>
          {found ? (
            <Words said={finding(rows, found.done)} plain />
          ) : (
            t(isRunning ? "board-deeper-running" : "board-deeper-offer")
          )}
        </p>
        {isRunning && (
          <progress
            value={found?.done ?? 0}
            max={found?.deals}
            aria-label={t("board-deeper-progress")}
          />
        )}
        <Alert text={error} />
      </div>
      <Button
        label={t(isRunning ? "common-cancel" : "board-think-deeper")}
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
      <small class="quiet">{t("board-bars")}</small>
      <p class="ranking-heads">
        <span>{t("board-column-move")}</span> <span>{t("board-column-win")}</span>{" "}
        <Words as="span" id="board-column-lost" />
      </p>
      <ol class="ranking" ref={list}>
        {rows.map((row) => (
          <li key={row.action} class={row.action === open ? "opened" : ""}>
            {row === firstUnchecked && <p class="unchecked">{t("board-untested")}</p>}
            <button
              type="button"
              aria-expanded={row.action === open}
              onClick={() => onOpen(row.action === open ? undefined : row.action)}
            >
              <span>
                <Words said={row.label} plain />{" "}
                {row.action === played && <small>{t("board-played")}</small>}
                <EndingsBar move={row} />
              </span>
              <span>
                <span class={`grade grade-${row.grade}`} aria-hidden="true">
                  {percent(row.winChance, 1)}
                </span>{" "}
                {!!row.error && <small>{t("board-margin", { margin: row.error })}</small>}
              </span>
              <span aria-hidden="true">{decimal(row.pointsLost)}</span>
              <span class="unseen">
                {t("board-row-spoken", {
                  grade: GRADES[row.grade],
                  chance: row.winChance,
                  points: row.pointsLost,
                })}
              </span>
            </button>
            {row.action === open && (
              <div class="compared">
                {withReasons && <Reasons move={row} best={rows[0]} />}
                <Outcomes move={row} best={rows[0]} />
                {onTry && (
                  <Button label={t("board-try-this-move")} onClick={() => onTry(row.action)} />
                )}
              </div>
            )}
          </li>
        ))}
      </ol>
      <p class="quiet">
        <Words id="board-order" /> {deeper.found && t("board-margin-means")}
      </p>
    </>
  );
}
