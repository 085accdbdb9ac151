import type { Settings } from "../../lib/settings";
import { CardFace } from "./CardFace";
import type { Card } from "./card";

/** Cards held in an arc, as a picture. However many they are, they are `--hand-width` wide. */
export function SmallHand({ cards, deck = "large" }: { cards: Card[]; deck?: Settings["deck"] }) {
  const half = (cards.length - 1) / 2;
  return (
    <span class="fan small-hand" style={{ "--cards": cards.length }} aria-hidden="true">
      {cards.map((card, index) => (
        <span
          key={card}
          class="card"
          data-shows={card}
          style={{ "--turn": half && index / half - 1 }}
        >
          <CardFace card={card} deck={deck} />
        </span>
      ))}
    </span>
  );
}
