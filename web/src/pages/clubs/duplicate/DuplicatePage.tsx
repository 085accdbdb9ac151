import type { ClubProps } from "../club";

export function DuplicatePage(_: ClubProps & { rest: string[] }) {
  return null;
}
