// The other player's last turn, played out for somebody who was not there to see it.

import type { Scene } from "../../../lib/wire";
import { isMyTurn } from "../../../table/scene";

/** The scene before the far player's last move. No hidden card is needed to tell it. */
function before(scene: Scene): Scene {
  const moves = scene.moves.slice(0, -1);
  const { verb, card } = scene.moves.at(-1) ?? {};
  const isDiscard = verb === "discard";
  const pileCount = scene.pileCount + (isDiscard ? -1 : Number(verb === "take"));
  const pile = isDiscard ? scene.pile.slice(0, -1) : [...scene.pile, ...(card ? [card] : [])];
  // Where the rules close the pile, the card that a discard covered is known from the moves.
  const covered = moves.at(-1)?.verb === "draw" && moves.at(-2)?.card;
  const drawn = Number(verb === "draw");
  return {
    ...scene,
    phase: isDiscard ? "discard" : "draw",
    turn: 1,
    legal: [],
    handSizes: [scene.handSizes[0], scene.handSizes[1] + (isDiscard ? 1 : -1)],
    pile: covered && pileCount && !pile.length ? [covered] : pile,
    pileCount,
    stockCount: scene.stockCount + drawn,
    drawsLeft: scene.drawsLeft + drawn,
    moves,
    moveCount: scene.moveCount - 1,
  };
}

/** What led up to a scene in which the far player has just discarded, earliest first. */
export function leadUp(scene: Scene): Scene[] {
  const last = scene.moves.at(-1);
  if (!isMyTurn(scene) || last?.side !== 1 || last.verb !== "discard") return [];
  const holding = before(scene);
  // With eleven cards dealt, the first turn is only a discard.
  return holding.moveCount ? [before(holding), holding] : [holding];
}
