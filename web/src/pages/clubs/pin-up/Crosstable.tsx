import type { TournamentBulletin } from "../../../lib/wire";

/** It is nothing for more than 16. */
export function Crosstable(_: { bulletin: TournamentBulletin; me?: number }) {
  return null;
}
