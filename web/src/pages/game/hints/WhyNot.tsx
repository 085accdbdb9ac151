import { useState } from "preact/hooks";
import { OnMove } from "../../../features/analysis-board/Comment";
import { besidePicture, Picture } from "../../../features/coach/Picture";
import { useCall } from "../../../lib/backend/api";
import type { Scene } from "../../../lib/wire";
import { type Saying, say, t } from "../../../lib/words";
import { cardsOf } from "../../../table/scene";
import { Alert } from "../../../ui/Alert";
import type { Card } from "../../../ui/cards/card";
import { Dialog } from "../../../ui/Dialog";
import { Words } from "../../../ui/Words";

type Rival = [action: string, name: Saying];

/** Each legal move with a short name. Of the knocks, only the lowest and the chosen card's. */
function rivals(scene: Scene, chosen: Card | null): Rival[] {
  const knocks = scene.knocks.filter(({ card }, n) => n === 0 || card === chosen);
  const fits = scene.shown?.fits ?? [];
  const named: Rival[] = [
    ["take", say("hints-take", { card: scene.pile.at(-1) ?? "" })],
    ["draw", say("hints-draw")],
    ["pass", say("hints-pass")],
    ...cardsOf(scene.hand).map((card): Rival => [`discard ${card}`, say("hints-card", { card })]),
    ...knocks.map(({ card }): Rival => [`knock ${card}`, say("hints-knock", { card })]),
    ["biggin", say("hints-big-gin")],
    ...fits.map(({ action, card }): Rival => [action, say("hints-card", { card })]),
    ["done", say("common-done")],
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

/** The case for the hint at a live table, and any other move compared with it. */
export function WhyNot({ table, ply, scene, hinted, chosen, onClose }: Props) {
  const moves = rivals(scene, chosen);
  const [action, setAction] = useState(
    moves.map(([each]) => each).find((each) => each.split(" ")[1] === chosen),
  );
  const request = { code: table, ply, action: action ?? hinted };
  const { data, error } = useCall("analysis.tutor", request);
  const picture = useCall("analysis.table_picture", data ? request : null);
  return (
    <Dialog title={t("judged-why")} onClose={onClose}>
      <p class="quiet">{t("hints-choose-a-move")}</p>
      <div class="rivals">
        {moves.map(([each, name]) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === request.action}
            onClick={() => setAction(each)}
          >
            <Words said={name} plain />
          </button>
        ))}
      </div>
      <div class="stack why-not" aria-live="polite">
        <Alert text={error} />
        {data && <OnMove move={besidePicture(data)} best={data.better} />}
        {!error && <Picture {...picture} />}
      </div>
    </Dialog>
  );
}
