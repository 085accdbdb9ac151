import { RANKS, SUITS } from "../cards/card";
import { Fan } from "../cards/Fan";
import { CardName } from "../ui/Words";
import { type Aids, percent } from "./advice";

const MARKS = { mine: "you", pile: "pile", theirs: "them" };

/** All 52 cards: which are seen, which are known, and how likely the opponent holds the rest. */
export function CardMap({ aids }: { aids: Aids }) {
  return (
    <>
      <p class="quiet">Each figure is the chance that your opponent holds that card.</p>
      <div class="card-map">
        {[...RANKS].flatMap((rank) =>
          SUITS.map((suit) => {
            const [place, chance] = aids.cards[rank + suit] ?? ["unseen", 0];
            return (
              <span key={rank + suit} class={`at-${place}`} style={{ "--chance": chance }}>
                <CardName card={rank + suit} />{" "}
                {place === "unseen" ? percent(chance) : MARKS[place]}
              </span>
            );
          }),
        )}
      </div>
    </>
  );
}

export function Outs({ aids }: { aids: Aids }) {
  const spread = (cards: string[]) => (
    <div class="row">
      {cards.map((card) => (
        <Fan key={card} cards={[card]} />
      ))}
    </div>
  );
  return (
    <>
      <p>
        {aids.outs.length
          ? "These unseen cards would make or lengthen a meld for you."
          : "No unseen card would make or lengthen a meld for you just now."}
      </p>
      {spread(aids.outs)}
      {aids.deadOuts.length > 0 && (
        <>
          <p>These would too, but they are in the pile or in your opponent’s hand.</p>
          {spread(aids.deadOuts)}
        </>
      )}
    </>
  );
}
