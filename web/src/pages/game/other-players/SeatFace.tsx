import { shownName } from "../../../features/invitations/names";
import { monograms } from "../../../lib/names";
import { Face } from "../../../ui/Face";
import { hasStandIn, type Snapshot } from "../connection/snapshot";

/** The computer that plays for an absent player, as `app/tables/state.py` has it. */
const STAND_IN = "club";

/** Whoever is playing the seat just now. */
export function SeatFace({ table, seat }: { table: Snapshot; seat: number }) {
  const names = table.seats.map((each) => (each.bot ? "" : shownName(each.name)));
  const bot = hasStandIn(table, seat) ? STAND_IN : table.seats[seat]?.bot;
  return <Face bot={bot} name={names[seat]} monogram={monograms(names)[seat]} />;
}
