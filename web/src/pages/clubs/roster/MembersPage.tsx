import type { ClubProps } from "../club";

export function MembersPage(_: ClubProps & { rest: string[] }) {
  return null;
}
