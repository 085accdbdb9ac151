import type { ClubProps } from "../club";

export function ChallengeDialog(_: ClubProps & { member: number; onClose: () => void }) {
  return null;
}
