import { useEffect, useRef } from "preact/hooks";
import type { Rated } from "../../lib/wire";
import { decimal, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { GradeTag } from "../coach/GradeTag";
import { EndingsBar } from "../coach/Outcomes";
import { besidePicture } from "../coach/Picture";
import { Reasons } from "../coach/Reasons";
import type { Deeper } from "./useAnalysis";
import { PictureAt } from "./WhyDialog";

function ThinkDeeper({ deeper, rows }: { deeper: Deeper; rows: Rated[] }) {
  const { isDone, isRunning, error } = deeper;
  const changed = rows.filter((row) => row.change.length > 0).length;
  return (
    <div class="deeper">
      <div>
        <p role="status" aria-busy={isRunning}>
          {isDone
            ? t("board-deeper-done", { changed })
            : t(isRunning ? "board-deeper-running" : "board-deeper-offer")}
        </p>
        {isRunning && <progress aria-label={t("board-think-deeper")} />}
        <Alert text={error} />
      </div>
      <Button
        label={t(isRunning ? "common-cancel" : "board-think-deeper")}
        aria-disabled={isDone}
        onClick={isRunning ? deeper.cancel : () => isDone || deeper.start()}
      />
    </div>
  );
}

interface Props {
  position: string;
  rows: Rated[];
  played?: string;
  open?: string;
  onOpen: (action?: string) => void;
  onTry?: (action: string) => void;
  deeper: Deeper;
  /** False where the coach's comment, close by, gives them. */
  withReasons: boolean;
}

/** Every legal move, best first. Opening one compares it with the best. */
export function Choices(props: Props) {
  const { position, rows, played, open, onOpen, onTry, deeper, withReasons } = props;
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => list.current?.querySelector(".opened")?.scrollIntoView({ block: "nearest" }),
    [open],
  );
  return (
    <>
      <ThinkDeeper deeper={deeper} rows={rows} />
      <p class="ranking-heads">
        <span>{t("board-column-move")}</span> <Words as="span" id="board-column-cost" />
      </p>
      <ol class="ranking" ref={list}>
        {rows.map((row) => (
          <li key={row.action} class={row.action === open ? "opened" : ""}>
            <button
              type="button"
              aria-expanded={row.action === open}
              onClick={() => onOpen(row.action === open ? undefined : row.action)}
            >
              <span>
                <Words said={row.label} plain />{" "}
                {row.action === played && <small>{t("board-played")}</small>}{" "}
                {row.change.length > 0 && <small>{t("board-changed")}</small>}
                <EndingsBar move={row} />
              </span>
              <span>
                <GradeTag move={row} bare />
              </span>
              <span>{row.cost > 0 && decimal(row.cost)}</span>
            </button>
            {row.action === open && (
              <div class="compared">
                {withReasons && row.change.length > 0 && (
                  <Words as="p" class="change" said={row.change} />
                )}
                {withReasons && <Reasons move={besidePicture(row)} best={rows[0]} />}
                {onTry && (
                  <Button label={t("board-try-this-move")} onClick={() => onTry(row.action)} />
                )}
                <PictureAt position={position} action={row.action} />
              </div>
            )}
          </li>
        ))}
      </ol>
      <p class="quiet">{t("board-bars")}</p>
    </>
  );
}
