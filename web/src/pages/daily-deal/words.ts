import { streakWords } from "../../features/day-card/DayCard";
import { signed } from "../../lib/numbers";
import type { DailyOutcome, DailyResult, RoundOutcome } from "../../lib/wire";

/** By the points lost in a round. */
const squareFor = (lost: number) => (lost < 5 ? "🟩" : lost < 15 ? "🟨" : "🟥");

/** It names no card, and not how any round ended. */
export function shareText(score: DailyOutcome, result: DailyResult, streak: number): string {
  const squares = result.rounds.map((round) => squareFor(round.pointsLost)).join("");
  const played = result.performance && `played at ${result.performance.playedLike}`;
  return [
    `ginrummy daily deal, ${score.day}`,
    `${squares} ${played ?? ""}`.trim(),
    `Me ${signed(score.points)}, the best computer ${signed(score.mastersPoints)}`,
    streak > 1 && score.extendsStreak && streakWords(streak),
  ]
    .filter(Boolean)
    .join("\n");
}

const ENDINGS: Record<string, [won: string, lost: string]> = {
  knock: ["knocked", "lost to a knock"],
  undercut: ["undercut", "got undercut"],
  gin: ["went gin", "lost to gin"],
  big_gin: ["went big gin", "lost to big gin"],
};

export const endingOf = ({ kind, points }: RoundOutcome) =>
  ENDINGS[kind]?.[Number(points < 0)] ?? "drew";
