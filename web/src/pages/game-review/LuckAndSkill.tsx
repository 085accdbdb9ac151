import type { RoundReview } from "../../lib/wire";
import { type Saying, say, signed, t } from "../../lib/words";
import { Words } from "../../ui/Words";
import "./review.css";
import { choicesIn, type Verdicts } from "./verdicts";

const OWN = say("review-your-points-lost");

export function LuckAndSkill({ reviews, known }: { reviews: RoundReview[]; known: Verdicts }) {
  const [own, other] = ([0, 1] as const).map((side) => known.pointsLost(choicesIn(reviews, side)));
  if (own === undefined || other === undefined)
    return <p class="quiet">{t("review-checking-both")}</p>;
  const result = reviews.reduce((sum, each) => sum + each.result, 0);
  const [skill, theirs] = [0 - Math.round(own), Math.round(other)];
  // Luck takes up the rounding, so that the figures shown add up.
  const causes: [Saying, number][] = reviews.some((each) => each.oneSided)
    ? [
        [say("review-luck-and-theirs"), result - skill],
        [OWN, skill],
      ]
    : [
        [say("review-luck"), result - skill - theirs],
        [OWN, skill],
        [say("review-their-points-lost"), theirs],
      ];
  const parts = causes.concat([[say("review-result"), result]]);
  const isJudged = choicesIn(reviews, 0).length > 0;
  const longest = Math.max(1, ...parts.map(([, amount]) => Math.abs(amount)));
  return (
    <dl class="split">
      {parts.map(([label, amount]) => (
        <div key={label.id}>
          <dt>
            <Words said={label} />
          </dt>
          <dd>
            <span
              class={amount < 0 ? "bar against" : "bar"}
              style={{ "--share": Math.abs(amount) / longest }}
            />
            <b>{label === OWN && !isJudged ? "–" : signed(amount)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}
