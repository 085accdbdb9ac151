import { useState } from "preact/hooks";
import type { Scene } from "../lib/wire";
import { t } from "../lib/words";
import { CardFace } from "../ui/cards/CardFace";
import { Spread } from "../ui/cards/Fan";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Words } from "../ui/Words";
import { TALLNESS } from "./fit";
import { isStockLow } from "./scene";
import { Tool } from "./Tool";
import { useBox } from "./useBox";
import "./piles.css";

interface Props {
  scene: Scene;
  lit: readonly string[];
  /** Whether to ring the heaps that can be drawn from. */
  inviting: boolean;
  onStock: () => void;
  onPile: () => void;
}

export function Piles({ scene, lit, inviting, onStock, onPile }: Props) {
  const [ref, { width, height }] = useBox<HTMLDivElement>();
  // The heaps must not dwarf the hand, which on a wide table lies in one row.
  const widest = Math.min(width * 0.39, Math.max(width * 0.19, 112));
  const cardWidth = Math.max(Math.min((height * 0.88 - 20) / TALLNESS, widest), 44);
  const top = scene.pile.at(-1);
  const last = scene.moves.at(-1);
  const discarder = last?.verb === "discard" ? `hand-${last.side}` : undefined;
  const invites = (action: string) => (inviting && scene.legal.includes(action) ? "invites" : "");
  const star = (name: string) =>
    lit.includes(name) && (
      <span class="star">
        <Icon name="star" />
      </span>
    );
  const glows = (name: string) => (lit.includes(name) ? "lit" : "");
  return (
    <div ref={ref} class="abreast piles" style={{ "--card-width": `${Math.floor(cardWidth)}px` }}>
      <div class="heap">
        <button
          type="button"
          class={`card stock ${invites("draw")} ${glows("stock")}`}
          style={{ "--depth": Math.ceil(scene.stockCount / 6) }}
          data-place="stock"
          aria-label={t("table-stock-spoken", { count: scene.stockCount })}
          onClick={onStock}
        >
          <span class="back" />
          {star("stock")}
        </button>
        <span class={`heap-label ${isStockLow(scene) ? "low" : ""}`}>
          <Words id="table-stock" facts={{ count: scene.stockCount }} />
        </span>
      </div>
      <div class="heap">
        <button
          type="button"
          class={`card pile ${invites("take")}`}
          data-place="pile"
          data-drop="pile"
          aria-label={top ? t("table-pile-spoken", { top }) : t("table-pile-empty")}
          onClick={onPile}
        >
          {scene.pile.slice(-3).map((card) => (
            <span
              key={card}
              class={`card ${card === top ? glows("pile") : ""}`}
              data-card={card}
              data-from={card === top ? discarder : undefined}
            >
              <CardFace card={card} />
            </span>
          ))}
          {star("pile")}
        </button>
        <span class="heap-label">{t("table-pile")}</span>
      </div>
    </div>
  );
}

/** Lets the player look through the pile, where the rules allow it. */
export function PileTool({ scene }: { scene: Scene }) {
  const [looking, setLooking] = useState(false);
  return (
    <>
      {scene.pile.length > 1 && (
        <Tool icon="pile" label={t("table-see-pile")} onClick={() => setLooking(true)} />
      )}
      {looking && (
        <Dialog title={t("table-pile-title")} onClose={() => setLooking(false)}>
          <p class="quiet">{t("table-pile-note")}</p>
          <Spread cards={[...scene.pile].reverse()} />
        </Dialog>
      )}
    </>
  );
}
