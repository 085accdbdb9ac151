import type { TournamentBulletin } from "../../../lib/wire";

/** With a line that says how they are ordered. */
export function Standings(_: { bulletin: TournamentBulletin; me?: number }) {
  return null;
}
