/** A card as the server writes it: rank then suit, such as "TH". */
export type Card = string;
export type Suit = "C" | "D" | "H" | "S";

export const RANKS = "A23456789TJQK";
/** Colours alternate, so that neighbouring suits are easy to tell apart. */
export const SUITS: Suit[] = ["S", "H", "C", "D"];
export const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANK_NAMES: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };

export const suitOf = (card: Card) => card.charAt(1) as Suit;
export const rankOf = (card: Card) => RANKS.indexOf(card.charAt(0));
export const pointsOf = (card: Card) => Math.min(rankOf(card) + 1, 10);
export const indexOf = (card: Card) => card.charAt(0).replace("T", "10");
export const pretty = (card: Card) => indexOf(card) + SYMBOLS[suitOf(card)];

export function spoken(card: Card): string {
  return `${RANK_NAMES[indexOf(card)] ?? indexOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** Matches a card written for people, such as "10♥". */
export const PRETTY_CARD = /(?:10|[2-9AJQK])[♣♦♥♠]/g;

export function fromPretty(text: string): Card {
  const suit = SUITS.find((each) => text.endsWith(SYMBOLS[each]));
  return `${text.slice(0, -1).replace("10", "T")}${suit}`;
}

export function meldKind(meld: Card[]): "set" | "run" {
  return new Set(meld.map(rankOf)).size === 1 ? "set" : "run";
}
