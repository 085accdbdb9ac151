import type { TournamentBulletin } from "../../../lib/wire";

/** A whole page. Its caller keeps `bulletin` fresh. */
export function BigScreen(_: { bulletin: TournamentBulletin }) {
  return null;
}
