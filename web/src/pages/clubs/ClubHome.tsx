import type { ClubProps } from "./club";

export function ClubHome(_: ClubProps) {
  return null;
}
