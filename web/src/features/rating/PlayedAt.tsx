import { Words } from "../../ui/Words";

/** How well some rounds were played. A game is too short for a rating, so this gives none. */
export function PlayedAt({ pointsLost }: { pointsLost?: number; rating?: number }) {
  if (pointsLost === undefined) return null; // LEGACY: and `rating`
  return <Words id="progress-points-lost" facts={{ points: Math.round(pointsLost) }} />;
}
