import { CardBack } from "../cards/CardFace";
import type { Card } from "../cards/card";
import { Fan } from "../cards/Fan";
import type { Shown } from "./scene";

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
    <div class="shown">
      <div class="row">
        <p class="name-plate">
          {knocker} knocked with {shown.deadwood}
        </p>
        <span class="fan face-down" role="img" aria-label={`${shown.looseCount} loose cards`}>
          {Array.from({ length: shown.looseCount }, (_, i) => (
            <span key={i} class="card">
              <CardBack />
            </span>
          ))}
        </span>
      </div>
      <div class="spread">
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
      </div>
    </div>
  );
}
