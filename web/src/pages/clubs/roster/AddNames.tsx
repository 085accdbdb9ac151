import type { ClubProps } from "../club";

/** A dialog for typing or pasting names. `onAdded` also gets those who were members already. */
export function AddNames(
  _: ClubProps & { onAdded: (members: number[]) => unknown; onClose: () => void },
) {
  return null;
}
