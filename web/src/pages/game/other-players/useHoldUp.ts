import { useHasLasted } from "../../../lib/timing";
import { isAway, type Snapshot } from "../connection/snapshot";
import { IDLE_SECONDS, mayAskComputer, waitedFor } from "./absence";

/** A reload, a patchy signal or a glance at a message should not look like leaving. */
const GRACE_IN_PLAY = 20_000;
/** Nor should reading a review between rounds. */
const GRACE_BETWEEN_ROUNDS = 45_000;

/** The friend who is keeping a live game waiting for too long, if anybody is. */
export function useHoldUp(table: Snapshot): number | undefined {
  const { board } = table;
  const isInPlay = !!board && !board.scene.result;
  const counts = (seat: number) => mayAskComputer(table, seat);
  const awaited = waitedFor(table).filter(counts);
  const elsewhere = isInPlay ? [] : table.inPlay.flat().filter(counts);
  const absent = [...awaited, ...elsewhere].find((seat) => isAway(table.seats[seat]));
  const isGone = useHasLasted(absent, isInPlay || !board ? GRACE_IN_PLAY : GRACE_BETWEEN_ROUNDS);
  const patience = Math.min(table.clock ?? IDLE_SECONDS, IDLE_SECONDS) + 2;
  const isIdle = useHasLasted(`${awaited[0]} ${board?.ply}`, patience * 1000);
  if (isGone && absent !== undefined) return absent;
  return isIdle ? awaited[0] : undefined;
}
