import type { ClubProps } from "../club";

/** A `LinkRow` for each of the club's duplicates that are open, or else over. It may be nothing. */
export function DuplicateRows(_: ClubProps & { areOver: boolean }) {
  return null;
}
