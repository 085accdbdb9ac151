import { dateOf } from "../../lib/days";
import type { DailyOutcome } from "../../lib/wire";
import { dated, type Saying, say, t } from "../../lib/words";

export function headline({ points, resigned }: DailyOutcome, name: string): Saying {
  if (resigned) return say("daily-resigned");
  if (!points) return say("daily-tied", { name });
  return say(points > 0 ? "daily-won" : "daily-lost", { name, points: Math.abs(points) });
}

/** What the two scores need said of them. */
export function notesOn(score: DailyOutcome, played: number, name: string): Saying[] {
  const { points, mastersPoints, resigned } = score;
  const notes = [];
  if (resigned) notes.push(say("daily-unfinished", { played }));
  else if (points >= mastersPoints)
    notes.push(say(points > mastersPoints ? "daily-above-rex" : "daily-as-rex"));
  if (points < 0 || mastersPoints < 0) notes.push(say("daily-minus", { name }));
  return notes;
}

/** By the points lost in a round. */
const squareFor = (lost: number) => (lost < 5 ? "🟩" : lost < 15 ? "🟨" : "🟥");

/** It names no card, and not how any round ended. */
export function shareText(
  score: DailyOutcome,
  { rounds }: { rounds: { pointsLost: number }[] },
  streak: number,
  name: string,
): string {
  return [
    t("daily-share-title", { date: dated(dateOf(score.day), { dateStyle: "long" }) }),
    rounds.map((round) => squareFor(round.pointsLost)).join(""),
    t("daily-share-scores", { name, own: score.points, best: score.mastersPoints }),
    streak > 1 && score.extendsStreak && t("daily-streak", { days: streak }),
  ]
    .filter(Boolean)
    .join("\n");
}
