import type { SeasonBulletin } from "../../../lib/wire";

/** Read-only, for members and for a published link. */
export function SeasonSheet(_: { bulletin: SeasonBulletin }) {
  return null;
}
