import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { PACES, useSettings } from "../../../lib/settings";
import type { Scene } from "../../../lib/wire";
import type { Said } from "../../../lib/words";
import { told } from "../../../table/narrate";
import type { Names } from "../../../table/scene";
import type { Board } from "../connection/snapshot";
import { useIsLooking } from "../connection/useIsLooking";
import { leadUp } from "./lastTurn";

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
