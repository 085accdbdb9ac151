// One verdict for the whole board, once some moves have been played out.
import { exactPercent } from "../../lib/numbers";
import type { Deepened, Rated } from "../../lib/wire";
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
    const wins = `Played out, this wins the game ${exactPercent(each.winChance)} of the time`;
    const end = each === best ? "more than the others" : `against ${exactPercent(best.winChance)}`;
    // Later reasons may quote the first estimates.
    const reasons = stands ? before.reasons.slice(0, 1) : [`${wins}, ${end}.`];
    return [{ ...before, ...each, reasons }];
  });
  const rest = moves.filter((move) => !deep.some((each) => each.action === move.action));
  if (!isOverturned) return [...deep, ...rest];
  const reasons = ["This move was not rechecked. Think deeper with it open, to compare the two."];
  return [...deep, ...rest.map((move) => ({ ...move, reasons }))];
}
