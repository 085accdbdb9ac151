import type { Layout, Scene } from "../lib/wire";
import type { Card } from "../ui/cards/card";

/** 0 is the near side of the table, and 1 the far side. */
export type Side = 0 | 1;
/** An opponent who has no name has an empty one. */
export type Names = [near: string, far: string];

export const cardsOf = (layout: Layout) => [...layout.melds.flat(), ...layout.loose];
export const isMyTurn = (scene: Scene) => scene.legal.length > 0;
/** The scene lists a knock without its melds. */
export const allows = (scene: Scene, action: string) =>
  scene.legal.includes(action.replace(/ \[.*/, ""));
export const isStockLow = (scene: Scene) => scene.drawsLeft <= 4;

/** Whether the fiftieth card has been taken, so that the turn cannot end in a discard. */
export const mustKnock = (scene: Scene) => scene.drawsLeft === 0 && !!scene.barred;

/** The action that the Gin button plays, if there is one. */
export function ginAction(scene: Scene, selected: Card | null): string | null {
  if (scene.legal.includes("biggin")) return "biggin";
  const cards = scene.knocks.map(({ card }) => card).filter((card) => scene.leaves[card] === 0);
  const card = cards.find((each) => each === selected) ?? cards[0];
  return card ? `knock ${card}` : null;
}
