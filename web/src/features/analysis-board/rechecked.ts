// One verdict for the whole board, once some moves have been played out.

import type { Deepened, Rated } from "../../lib/wire";
import { say } from "../../lib/words";
import { isSlip } from "../coach/advice";

/** Only a move that was played out has an error. */
export type Row = Rated & { error?: number };

/** The moves that were played out come first, and no move keeps a reason that they overturned. */
export function rechecked(moves: Rated[], found?: Deepened): Row[] {
  const [first] = moves;
  const [best] = found?.moves ?? [];
  if (!first || !found || !best) return moves;
  const isOverturned = best.action !== first.action;

  const deep = found.moves.flatMap((each) => {
    const before = moves.find((move) => move.action === each.action);
    if (!before) return [];
    const stands = !isOverturned && isSlip(before) === isSlip(each);
    const tested = say(each === best ? "board-tested-best" : "board-tested-other", {
      chance: each.winChance,
      best: best.winChance,
    });
    // Later reasons may quote the first estimates.
    const reasons = stands ? before.reasons.slice(0, 1) : [tested];
    return [{ ...before, ...each, reasons }];
  });
  const rest = moves.filter((move) => !deep.some((each) => each.action === move.action));
  if (!isOverturned) return [...deep, ...rest];
  const reasons = [say("board-untested-reason")];
  return [...deep, ...rest.map((move) => ({ ...move, reasons }))];
}
