import { useHasLasted } from "../../../lib/timing";
import { isAutomatic, isAway, type Snapshot } from "../connection/snapshot";

/** A reload or a patchy signal should not look like leaving. */
const GRACE_IN_PLAY = 3000;
/** Nor should reading a review between rounds. */
const GRACE_BETWEEN_ROUNDS = 45_000;
/** The server lets the computer play for somebody connected after this many seconds, or the clock's. */
const IDLE_SECONDS = 120;

/** The person who is keeping this browser waiting for too long, if anybody is. */
export function useHoldUp(table: Snapshot): number | undefined {
  const { board } = table;
  const onTurn = board && !board.scene.result ? [board.players[board.scene.turn]] : [];
  const notReady = table.nextDeals.flatMap((deal) => deal.awaited);
  const awaited = (onTurn.length ? onTurn : notReady).filter(
    (seat) => seat !== table.you && !isAutomatic(table.seats[seat]),
  );
  const elsewhere = onTurn.length ? [] : table.inPlay.flat();
  const absent = [...awaited, ...elsewhere].find((seat) => isAway(table.seats[seat]));
  const isGone = useHasLasted(
    absent,
    onTurn.length || !board ? GRACE_IN_PLAY : GRACE_BETWEEN_ROUNDS,
  );
  const patience = Math.min(table.clock ?? IDLE_SECONDS, IDLE_SECONDS) + 2;
  const isIdle = useHasLasted(`${awaited[0]} ${board?.ply}`, patience * 1000);
  if (isGone && absent !== undefined) return absent;
  return isIdle ? awaited[0] : undefined;
}
