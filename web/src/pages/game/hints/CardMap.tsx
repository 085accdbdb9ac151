import type { Aids } from "../../../lib/wire";
import { percent, t } from "../../../lib/words";
import { RANKS, SUITS } from "../../../ui/cards/card";
import { CardName } from "../../../ui/Words";

/** All 52 cards: which are seen, which are known, and how likely the opponent holds the rest. */
export function CardMap({ aids }: { aids: Aids }) {
  return (
    <>
      <p class="quiet">{t("hints-map-key")}</p>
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
                {place === "unseen" ? percent(chance) : t("hints-map-place", { place })}
              </span>
            );
          }),
        )}
      </div>
    </>
  );
}
