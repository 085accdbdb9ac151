import type { Shown } from "../lib/wire";
import type { Card } from "../ui/cards/card";
import { Fan } from "../ui/cards/Fan";
import { FittedFans } from "./FittedFans";

interface Props {
  shown: Shown;
  knocker: string;
  selected: Card | null;
  lit: readonly string[];
  onMeld: (index: number) => void;
}

/** The knocker's melds, spread out to receive lay-offs. */
export function ShownMelds({ shown, knocker, selected, lit, onMeld }: Props) {
  const fits = (meld: number) => shown.fits.some((f) => f.card === selected && f.meld === meld);
  return (
    <>
      <p class="knocker">
        <bdi>{knocker}</bdi> knocked with&nbsp;<b>{shown.deadwood}</b>
      </p>
      <FittedFans
        class="shown"
        sizes={shown.melds.map((meld) => meld.cards.length)}
        trim={{ width: 16, height: 20 }}
      >
        {shown.melds.map((meld, index) => (
          <button
            key={index}
            type="button"
            class={`meld-target ${fits(index) ? "fits" : ""} ${lit.includes("shown") ? "lit" : ""}`}
            data-drop={index}
            onClick={() => onMeld(index)}
          >
            <span class="unseen">Lay off on </span>
            <Fan cards={meld.cards} raised={meld.laid} travels />
          </button>
        ))}
      </FittedFans>
    </>
  );
}
