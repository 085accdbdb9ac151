// What the server sends for one seat. `server/scene.py` is the other half.
import type { Card } from "../cards/card";

/** 0 is the near side of the table, and 1 the far side. */
export type Side = 0 | 1;
export type Names = [near: string, far: string];

export interface Layout {
  melds: Card[][];
  loose: Card[];
  deadwood: number;
}

export interface GrownMeld {
  cards: Card[];
  laid: Card[];
}

export interface Move {
  side: Side;
  verb: "pass" | "take" | "draw" | "discard" | "knock" | "biggin";
  card: Card | null;
}

export interface Knock {
  card: Card;
  layouts: (Layout & { action: string })[];
}

export interface Shown {
  melds: GrownMeld[];
  looseCount: number;
  deadwood: number;
  /** The cards that the best defence would still lay off. */
  worthLaying: Card[];
  fits: { card: Card; meld: number; action: string }[];
}

export interface Showdown {
  kind: "knock" | "undercut" | "gin" | "big_gin";
  winner: Side;
  knocker: Side;
  points: number;
  bonus: number;
  multiplier: number;
  knockerHand: Layout;
  defenderHand: Layout;
  melds: GrownMeld[];
}

export interface Scene {
  phase: "offer" | "draw" | "discard" | "layoff" | "over";
  watching: boolean;
  turn: Side;
  dealer: Side;
  hand: Layout;
  handSizes: [number, number];
  drawn: Card | null;
  barred: Card | null;
  pile: Card[];
  pileCount: number;
  stockCount: number;
  drawsLeft: number;
  knockLimit: number;
  multiplier: number;
  moveCount: number;
  /** The last few. */
  moves: Move[];
  legal: string[];
  /** The deadwood that each discard would leave. */
  leaves: Record<Card, number>;
  bestDiscard: Card | null;
  knocks: Knock[];
  shown: Shown | null;
  result: Showdown | { kind: "draw" } | null;
}

export const cardsOf = (layout: Layout) => [...layout.melds.flat(), ...layout.loose];
export const isMyTurn = (scene: Scene) => scene.legal.length > 0;
export const isStockLow = (scene: Scene) => scene.drawsLeft <= 4;
