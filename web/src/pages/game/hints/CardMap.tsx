import { percent } from "../../../lib/numbers";
import type { Aids } from "../../../lib/wire";
import { type Card, RANKS, SUITS } from "../../../ui/cards/card";
import { Spread } from "../../../ui/cards/Fan";
import { CardName } from "../../../ui/Words";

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
              <span
                key={rank + suit}
                class={`abreast apart at-${place}`}
                style={{ "--chance": chance }}
              >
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

/** The live and the dead outs: of the whole hand, or of what the chosen discard would leave. */
export const outsOf = (aids: Aids, chosen: Card | null) =>
  aids.outsAfter[chosen ?? ""] ?? [aids.outs, aids.deadOuts];

export function Outs({ aids, chosen }: { aids: Aids; chosen: Card | null }) {
  const [live, dead] = outsOf(aids, chosen);
  return (
    <>
      {Object.keys(aids.outsAfter).length > 0 && (
        <p class="quiet">
          {chosen ? (
            <>
              If you discard the <CardName card={chosen} />:
            </>
          ) : (
            "With all eleven cards. Select one, to see the outs that discarding it would leave."
          )}
        </p>
      )}
      <p>
        {live.length
          ? "These unseen cards would make or lengthen a meld for you."
          : "No unseen card would make or lengthen a meld for you just now."}
      </p>
      <Spread cards={live} />
      {dead.length > 0 && (
        <>
          <p>These would too, but they are in the pile or in your opponent’s hand.</p>
          <Spread cards={dead} />
        </>
      )}
    </>
  );
}
