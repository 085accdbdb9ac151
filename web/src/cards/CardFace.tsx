import "./cards.css";
import { type Card, indexOf, type Suit, suitOf } from "./card";

/** Each is drawn in a 100 by 100 box. */
export const PIPS: Record<Suit, string> = {
  H: "M50 96C40 76 4 58 4 30 4 15 15 5 28 5c10 0 19 7 22 18C53 12 62 5 72 5c13 0 24 10 24 25 0 28-36 46-46 66Z",
  D: "M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z",
  S: "M50 2C60 22 95 38 95 61c0 12-9 20-20 20-9 0-17-5-21-13 1 13 5 22 13 29H33c8-7 12-16 13-29-4 8-12 13-21 13C14 81 5 73 5 61 5 38 40 22 50 2Z",
  C: "M50 3a21 21 0 0 1 14 37A21.5 21.5 0 1 1 54 66c1 14 5 24 13 31H33c8-7 12-17 13-31a21.5 21.5 0 1 1-10-26A21 21 0 0 1 50 3Z",
};

/** A card's picture. The index and a small pip sit on the left, to stay in view in a fan. */
export function CardFace({ card }: { card: Card }) {
  const suit = suitOf(card);
  const index = indexOf(card);
  const isCourt = "JQK".includes(index);
  return (
    <svg class={`face suit-${suit}`} viewBox="0 0 100 140" aria-hidden="true">
      {index === "10" ? (
        <text x="5" y="43" textLength="44" lengthAdjust="spacingAndGlyphs">
          10
        </text>
      ) : (
        <text x="25" y="43" text-anchor="middle">
          {index}
        </text>
      )}
      {isCourt ? (
        <g class="art">
          <image href={`/static/courts/${card}.webp`} x="34" y="74" width="60" height="60" />
          <rect class="frame" x="34" y="74" width="60" height="60" rx="2" />
        </g>
      ) : (
        <path class="art" d={PIPS[suit]} transform="translate(38 77) scale(.56)" />
      )}
      <path d={PIPS[suit]} transform="translate(9 52) scale(.3)" />
    </svg>
  );
}

export function CardBack() {
  return <span class="back" />;
}
