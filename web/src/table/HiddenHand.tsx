import { CardBack, CardFace } from "../cards/CardFace";
import { type Card, spoken } from "../cards/card";
import { Words } from "../ui/Words";
import { lastTurn } from "./narrate";
import type { Scene, Side } from "./scene";
import "./hidden-hand.css";

interface Props {
  scene: Scene;
  side: Side;
  name: string;
  /** Cards to draw face up, because everyone saw them taken. */
  known: Card[];
  lit: readonly string[];
}

/** Another player: their name, the backs of their cards, and their last move. */
export function HiddenHand({ scene, side, name, known, lit }: Props) {
  const last = scene.moves.at(-1);
  const justTaken = last?.side === side && last.verb === "take" && last.card ? [last.card] : [];
  const faces = [...new Set([...known, ...justTaken])];
  const backs = Array.from(
    { length: Math.max(scene.handSizes[side] - faces.length, 0) },
    (_, i) => i,
  );
  const hasDrawn = last?.side === side && last.verb === "draw";
  const onTurn = scene.turn === side && scene.phase !== "over";
  return (
    <div class={`hidden-hand side-${side} ${faces.length > 5 ? "open" : ""}`}>
      <span class={`name-plate ${onTurn ? "on-turn" : ""}`}>{name}</span>
      <div
        class="fan"
        role="img"
        aria-label={[`${backs.length} hidden cards`, ...faces.map(spoken)].join(", ")}
      >
        {backs.map((i) => (
          <span
            key={i}
            class="card"
            data-card={`back-${side}-${i}`}
            data-from={hasDrawn ? "stock" : undefined}
            data-place={i === backs.length >> 1 ? `hand-${side}` : undefined}
          >
            <CardBack />
          </span>
        ))}
        {faces.map((card) => (
          <span key={card} class={`card known ${lit.includes(card) ? "lit" : ""}`} data-card={card}>
            <CardFace card={card} />
          </span>
        ))}
      </div>
      <p class="last-move">
        <Words text={lastTurn(scene, side)} plain />
      </p>
    </div>
  );
}
