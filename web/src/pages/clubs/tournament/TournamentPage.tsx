import type { ClubProps } from "../club";

export function TournamentPage(_: ClubProps & { rest: string[] }) {
  return null;
}
