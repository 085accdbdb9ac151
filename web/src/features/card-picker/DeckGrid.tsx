import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { type Card, RANKS, SUITS, spoken } from "../../ui/cards/card";
import { SETTLING_TIME } from "../../ui/strayTaps";
import { CardName } from "../../ui/Words";
import "./card-picker.css";

interface Props {
  /** How a card's button differs from a plain one. */
  look: (card: Card) => ComponentProps<"button">;
  onPick: (card: Card) => void;
}

/** The whole deck, to tap cards in from. */
export function DeckGrid({ look, onPick }: Props) {
  const last = useRef({ card: "", at: 0 });
  /** Quick taps on different cards are all meant. A double tap on one would only undo itself. */
  function tap(card: Card, { detail, timeStamp }: MouseEvent) {
    if (detail && card === last.current.card && timeStamp - last.current.at < SETTLING_TIME) return;
    last.current = { card, at: timeStamp };
    onPick(card);
  }
  return (
    <div class="card-picker" data-repeats>
      {SUITS.map((suit) => (
        <div key={suit}>
          {[...RANKS].map((rank) => (
            <button
              key={rank}
              type="button"
              aria-label={spoken(rank + suit)}
              onClick={(event) => tap(rank + suit, event)}
              {...look(rank + suit)}
            >
              <CardName card={rank + suit} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
