import type { ClubProps } from "../club";

/** "Enter a result", those that await the member or an organiser, and the latest few. */
export function LatestResults(_: ClubProps) {
  return null;
}
