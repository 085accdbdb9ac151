import { type Card, pretty, RANKS, SUITS } from "../cards/card";
import { Dialog } from "../ui/Dialog";
import { CardName } from "../ui/Words";

interface Props {
  title: string;
  cards: Card[];
  /** Cards that are somewhere else already. */
  elsewhere: Card[];
  onChange: (cards: Card[]) => void;
  onClose: () => void;
}

export function CardPicker({ title, cards, elsewhere, onChange, onClose }: Props) {
  const toggle = (card: Card) =>
    onChange(cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card]);
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="card-picker">
        {SUITS.map((suit) => (
          <div key={suit}>
            {[...RANKS].map((rank) => (
              <button
                key={rank}
                type="button"
                aria-pressed={cards.includes(rank + suit)}
                disabled={elsewhere.includes(rank + suit)}
                onClick={() => toggle(rank + suit)}
              >
                <CardName card={rank + suit} />
              </button>
            ))}
          </div>
        ))}
      </div>
      <p class="quiet">{cards.map(pretty).join(" ") || "No cards yet."}</p>
      <button type="button" class="button primary" onClick={onClose}>
        Done: {cards.length} chosen
      </button>
    </Dialog>
  );
}
