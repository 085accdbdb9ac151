import { useStored } from "../../../lib/storage";
import type { Board, Snapshot } from "../connection/snapshot";

/** The first round that this browser has not yet pressed on from, and the way to press on. */
export function usePastRound(table: Snapshot) {
  const [{ roundSeen }, update] = useStored(`told:${table.code}`, { roundSeen: -1 });
  const round = table.roundsToShow.find(({ number }) => number > roundSeen);
  return [round, (seen: Board) => update({ roundSeen: seen.number })] as const;
}
