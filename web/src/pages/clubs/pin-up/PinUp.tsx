import type { ClubProps } from "../club";
import type { Printout } from "./printouts";

/** One button, which leads to printing, downloading and, for an organiser, publishing. */
export function PinUp(
  _: ClubProps & {
    kind: "season" | "tournament" | "duplicate";
    number: number;
    title: string;
    printouts: Printout[];
  },
) {
  return null;
}
