import type { DuplicateBulletin } from "../../../lib/wire";

/** Read-only, for members and for a published link. */
export function DuplicateSheet(_: { bulletin: DuplicateBulletin }) {
  return null;
}
