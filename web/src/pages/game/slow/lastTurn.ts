// The other player's last turn, played out for somebody who was not there to see it.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { PACES, useSettings } from "../../../lib/settings";
import type { Scene } from "../../../lib/wire";
import type { Said } from "../../../lib/words";
import { told } from "../../../table/narrate";
import { isMyTurn, type Names } from "../../../table/scene";
import type { Board } from "../connection/snapshot";
import { useIsLooking } from "../connection/useIsLooking";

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

interface Replay {
  scene: Scene;
  words: Said;
  finish: () => void;
}

/** There is one for a moment, whenever the table has moved on unseen. */
export function useLastTurn(board: Board, names: Names, isSlow: boolean): Replay | undefined {
  const [{ pace }] = useSettings();
  const beat = PACES[pace] ?? PACES.steady;
  const isLooking = useIsLooking();
  const seen = useRef<Board>();
  const steps = useMemo(() => {
    const was = seen.current;
    const wasFollowed =
      was?.number === board.number && board.scene.moveCount - was.scene.moveCount <= 1;
    return isSlow && beat && !wasFollowed ? leadUp(board.scene) : [];
  }, [board.number, board.ply]);
  if (isLooking) seen.current = board;

  const [done, setDone] = useState({ steps, count: 0 });
  const count = done.steps === steps ? done.count : 0;
  const scene = steps[count];
  useEffect(() => {
    if (!scene || !isLooking) return;
    // The first move waits for the cards to be dealt.
    const pause = scene.moveCount === 0 ? 2 * beat : beat;
    const timer = setTimeout(() => setDone({ steps, count: count + 1 }), pause);
    return () => clearTimeout(timer);
  }, [scene, isLooking]);

  const words = scene && told(board.scene.moves.slice(-steps.length), names).at(-1);
  return scene && words && { scene, words, finish: () => setDone({ steps, count: steps.length }) };
}
