import type { Settings } from "../../lib/settings";
import { t } from "../../lib/words";
import { CardFace } from "./CardFace";
import type { Card } from "./card";

interface Props {
  cards: Card[];
  /** Cards drawn with a glow. */
  lit?: readonly string[];
  /** Cards drawn a little higher, to show that they were added. */
  raised?: Card[];
  /** Whether these are the table's own cards, which move from place to place. */
  travels?: boolean;
  /** In place of the player's own choice. */
  deck?: Settings["deck"];
}

/** A few overlapping cards, for looking at. */
export function Fan({ cards, lit = [], raised = [], travels = false, deck }: Props) {
  return (
    <span class="fan" role="img" aria-label={t("common-spoken-cards", { cards })}>
      {cards.map((card) => (
        <span
          key={card}
          class={`card ${lit.includes(card) ? "lit" : ""} ${raised.includes(card) ? "raised" : ""}`}
          data-card={travels ? card : undefined}
        >
          <CardFace card={card} deck={deck} />
        </span>
      ))}
    </span>
  );
}

/** Cards side by side, with none covered. */
export function Spread({ cards }: { cards: Card[] }) {
  return (
    <div class="row">
      {cards.map((card) => (
        <Fan key={card} cards={[card]} />
      ))}
    </div>
  );
}
