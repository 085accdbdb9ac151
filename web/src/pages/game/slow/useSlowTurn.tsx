import type { ComponentChildren } from "preact";
import { useHasLasted } from "../../../lib/timing";
import type { Saying } from "../../../lib/words";
import type { Snapshot } from "../connection/snapshot";
import { Leaving } from "./Leaving";
import { leavingWords, ownLimit, personOnTurn } from "./turns";

/** Somebody who is connected may only have left a page open. */
const BRISK_MOVE = 30_000;

interface SlowTurn {
  /** To follow the instruction, on one's own turn. */
  limit?: Saying[];
  /** In place of the instruction and the buttons, on somebody else's. */
  leaving?: { words: Saying[]; buttons: ComponentChildren };
}

/** What a slow game adds to the table. While both are here and moving, that is nothing. */
export function useSlowTurn(table: Snapshot): SlowTurn {
  const { board, seats, you } = table;
  const seat = personOnTurn(table);
  const hasPaused = useHasLasted(table.slow && board?.ply, BRISK_MOVE);
  if (!board || seat === undefined) return {};
  const other = seat === you ? board.players[1] : seat;
  if (seats[other]?.here && !hasPaused) return {};
  if (seat === you) return { limit: ownLimit(table) };
  const buttons = <Leaving table={table} awaited={[seat]} />;
  return { leaving: { words: leavingWords(table, seat), buttons } };
}
