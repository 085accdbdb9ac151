import { monograms } from "../../../lib/text";
import { Face } from "../../../ui/Face";
import { hasStandIn, type Snapshot } from "../connection/snapshot";

/** The level that stands in, as `app/tables/state.py` has it. */
const STAND_IN = "club";

/** Whoever is playing the seat just now. */
export function SeatFace({ table, seat }: { table: Snapshot; seat: number }) {
  const { bot, name } = table.seats[seat] ?? {};
  const monogram = monograms(table.seats.map((each) => (each.bot ? "" : each.name)))[seat];
  return <Face bot={hasStandIn(table, seat) ? STAND_IN : bot} name={name} monogram={monogram} />;
}
