import type { ClubProps } from "../club";

/** A dialog with the club's invitation: its link, QR code and poster. */
export function Invite(_: ClubProps & { onClose: () => void }) {
  return null;
}
