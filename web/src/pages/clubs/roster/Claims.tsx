import type { ClubProps } from "../club";

/** For an organiser: who asks to claim a name. It is nothing if nobody does. */
export function Claims(_: ClubProps) {
  return null;
}
