import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import type { Card } from "../../ui/cards/card";
import { Dialog } from "../../ui/Dialog";
import { Words } from "../../ui/Words";
import { DeckGrid } from "./DeckGrid";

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
      <DeckGrid
        look={(card) => ({
          class: "in-hand",
          "aria-pressed": cards.includes(card),
          disabled: elsewhere.includes(card),
        })}
        onPick={toggle}
      />
      <Words
        as="p"
        class="quiet"
        id={cards.length ? "pick-cards-chosen" : "pick-cards-none"}
        facts={{ cards }}
      />
      <Button
        label={t("pick-cards-done", { count: cards.length })}
        look="primary"
        onClick={onClose}
      />
    </Dialog>
  );
}
