import type { ComponentChildren } from "preact";
import { type Said, t } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import { Words } from "../../ui/Words";
import type { Board, Snapshot } from "./connection/snapshot";
import { Moves } from "./Moves";
import { ScoreSheet } from "./score-sheet/ScoreSheet";
import "./game-panel.css";

interface PartProps {
  title: string;
  class: string;
  children: ComponentChildren;
}

function Part({ title, class: look, children }: PartProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it
    <section class={look} tabIndex={0} aria-label={title}>
      <div>{children}</div>
    </section>
  );
}

interface Props {
  table: Snapshot;
  board: Board;
  /** Left out where the coach speaks on the table itself. */
  coach?: { advice?: Said; label: string; onHint: () => void };
}

/** What a large screen keeps in view beside the table. */
export function GamePanel({ table, board, coach }: Props) {
  return (
    <div class="side game-panel">
      {coach && (
        <div class={`coach-part ${coach.advice ? "paper" : ""}`}>
          <button type="button" class="button outline" onClick={coach.onHint}>
            <Icon name="hint" /> {coach.label}
          </button>
          <p class="advice" role="status">
            {coach.advice && <Words said={coach.advice} />}
          </p>
        </div>
      )}
      <Part title={t("game-moves")} class="moves-part">
        <h2>{t("game-moves")}</h2>
        <Moves table={table} board={board} />
      </Part>
      <Part title={t("sheet-score")} class="score-part paper">
        <ScoreSheet table={table} />
      </Part>
    </div>
  );
}
