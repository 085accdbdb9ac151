// What the coach sends. `server/coaching.py` is the other half.
import type { Card } from "../cards/card";
import { plural } from "../ui/text";

export interface Rated {
  action: string;
  label: string;
  pointsLost: number;
  winChance: number;
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  reason: string;
}

export interface Judged extends Rated {
  costly: boolean;
  better: Rated | null;
}

export interface Hint {
  text: string;
  action: string;
}

export interface Aids {
  outs: Card[];
  deadOuts: Card[];
  risks: Record<Card, number>;
  cards: Record<Card, [place: "mine" | "pile" | "theirs" | "unseen", chance: number]>;
}

/** How the coach expects an opponent to play. */
export type Style = "quick" | "mixed" | "patient";
export const STYLES: Record<Style, string> = {
  quick: "knocks as soon as they can",
  mixed: "usually knocks, but may play on",
  patient: "often plays on for gin",
};

/** A moment of a finished round. The browser only hands it back. */
export type Position = { deck: string; actions: string[] };

export const isSlip = (move: Rated) => move.grade !== "best" && move.grade !== "good";

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;
export const points = (amount: number) => `${amount.toFixed(1)} points`;

export const roughly = (amount: number) =>
  `about ${plural(Math.max(Math.round(amount), 1), "point")}`;

export function signed(amount: number, decimals = 0): string {
  const size = Math.abs(amount).toFixed(decimals);
  return Number(size) === 0 ? size : `${amount < 0 ? "−" : "+"}${size}`;
}

/** The card, heap and button that an action uses, for the table to light up. */
export function litBy(action: string): string[] {
  const [verb = "", card] = action.split(" ");
  const also = { take: "pile", draw: "stock", biggin: "gin" }[verb];
  return [verb, card, also].filter((part) => part !== undefined);
}
