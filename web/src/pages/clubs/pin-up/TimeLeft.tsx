import type { TournamentBulletin } from "../../../lib/wire";

/** Of the latest round, by the server's clock. It is nothing if there is no limit. */
export function TimeLeft(_: { bulletin: TournamentBulletin }) {
  return null;
}
