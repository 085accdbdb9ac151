import type { ComponentChildren } from "preact";
import type { ClubProps } from "../club";

/** One game: enters its result or, if it has one, shows its history, and disputes or corrects it.
 * `children` go at its foot. */
export function GameDialog(
  _: ClubProps & {
    game: string;
    players: [number, number];
    onClose: () => void;
    children?: ComponentChildren;
  },
) {
  return null;
}
