import { call } from "../../lib/backend/api";
import type { CardAnswer } from "../../lib/wire";
import { t } from "../../lib/words";

export function outcomeOf({ points, yourPoints: yours }: CardAnswer): string {
  const unequal = yours > (points ?? 0) ? "better" : "worse";
  const outcome = points === null ? "resigned" : points === yours ? "tie" : unequal;
  return t("answers-outcome", { outcome, yours, theirs: points ?? 0 });
}

/** What a fair comparison must mention. */
export const remarksOn = ({ hadHelp, tookBack, knewCards }: CardAnswer) =>
  [
    hadHelp && t("answers-had-help"),
    tookBack && t("answers-took-back"),
    knewCards && t("answers-knew-cards"),
  ]
    .filter(Boolean)
    .join(" ");

/** If it fails, they only stay on Home. */
export function noteSeen(answers: CardAnswer[]) {
  const codes = answers.filter((each) => each.isNew).map((each) => each.code);
  if (codes.length) call("card_answers.see", { codes }).catch(() => {});
}
