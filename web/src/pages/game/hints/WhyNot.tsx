import { useState } from "preact/hooks";
import { OnMove } from "../../../features/analysis-board/Comment";
import { Outcomes } from "../../../features/coach/Outcomes";
import { useCall } from "../../../lib/backend/api";
import { exactPercent } from "../../../lib/numbers";
import type { Scene } from "../../../lib/wire";
import { cardsOf } from "../../../table/scene";
import { Alert } from "../../../ui/Alert";
import { type Card, pretty } from "../../../ui/cards/card";
import { Dialog } from "../../../ui/Dialog";
import { Words } from "../../../ui/Words";

/** Each legal move with a short name. Of the knocks, only the lowest and the chosen card's. */
function rivals(scene: Scene, chosen: Card | null): [action: string, name: string][] {
  const knocks = scene.knocks.filter(({ card }, n) => n === 0 || card === chosen);
  const named: [string, string][] = [
    ["take", `Take ${pretty(scene.pile.at(-1) ?? "")}`],
    ["draw", "Draw"],
    ["pass", "Pass"],
    ...cardsOf(scene.hand).map((card): [string, string] => [`discard ${card}`, pretty(card)]),
    ...knocks.map(({ card }): [string, string] => [`knock ${card}`, `Knock ${pretty(card)}`]),
    ["biggin", "Big gin"],
    ...(scene.shown?.fits ?? []).map((fit): [string, string] => [fit.action, pretty(fit.card)]),
    ["done", "Done"],
  ];
  return named.filter(([action]) => scene.legal.includes(action));
}

interface Props {
  table: string;
  ply: number;
  scene: Scene;
  hinted: string;
  chosen: Card | null;
  onClose: () => void;
}

/** Any move at a live table, compared with the one that the hint gave. */
export function WhyNot({ table, ply, scene, hinted, chosen, onClose }: Props) {
  const moves = rivals(scene, chosen);
  const others = moves.map(([action]) => action).filter((action) => action !== hinted);
  const [action, setAction] = useState(
    others.length === 1 ? others[0] : others.find((each) => each.split(" ")[1] === chosen),
  );
  const { data, error } = useCall("analysis.tutor", action ? { code: table, ply, action } : null);
  return (
    <Dialog title="Why not…" onClose={onClose}>
      <div class="rivals">
        {moves.map(([each, name]) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === action}
            onClick={() => setAction(each)}
          >
            <Words text={name} plain />
          </button>
        ))}
      </div>
      <div class="stack why-not" aria-live="polite">
        <Alert text={error} />
        {!action && <p class="quiet">Choose a move, to compare it with the coach’s.</p>}
        {data && (
          <>
            <OnMove move={{ ...data, reasons: data.reasons.slice(0, 1) }} best={data.better} />
            <p>
              You win the game <b>{exactPercent(data.winChance)}</b> of the time
              {data.better && `, against ${exactPercent(data.better.winChance)} with the best move`}
              .
            </p>
            <details>
              <summary>More detail</summary>
              <div class="stack">
                {data.reasons.length > 1 && (
                  <Words as="p" text={data.reasons.slice(1).join(" ")} plain />
                )}
                <Outcomes move={data} best={data.better} />
              </div>
            </details>
          </>
        )}
      </div>
    </Dialog>
  );
}
