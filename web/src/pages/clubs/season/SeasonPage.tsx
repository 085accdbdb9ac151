import type { ClubProps } from "../club";

export function SeasonPage(_: ClubProps & { rest: string[] }) {
  return null;
}
