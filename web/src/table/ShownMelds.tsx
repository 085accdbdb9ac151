import type { Shown } from "../lib/wire";
import { t } from "../lib/words";
import type { Card } from "../ui/cards/card";
import { Fan } from "../ui/cards/Fan";
import { Words } from "../ui/Words";
import { FittedFans } from "./FittedFans";

interface Props {
  shown: Shown;
  knocker: { who: string; name: string };
  selected: Card | null;
  lit: readonly string[];
  onMeld: (index: number) => void;
}

/** The knocker's melds, spread out to receive lay-offs. */
export function ShownMelds({ shown, knocker, selected, lit, onMeld }: Props) {
  const fits = (meld: number) => shown.fits.some((f) => f.card === selected && f.meld === meld);
  return (
    <>
      <Words
        as="p"
        class="knocker"
        id="table-knocked-with"
        facts={{ ...knocker, deadwood: shown.deadwood }}
      />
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
            aria-label={t("table-lay-off-on", { meld: meld.cards })}
            onClick={() => onMeld(index)}
          >
            <Fan cards={meld.cards} raised={meld.laid} travels />
          </button>
        ))}
      </FittedFans>
    </>
  );
}
