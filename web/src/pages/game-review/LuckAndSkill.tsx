import { type Saying, say, signed } from "../../lib/words";
import { Words } from "../../ui/Words";
import "./review.css";
import type { RoundReview, Split } from "../../lib/wire";

const OWN = say("review-your-points-lost");

export function LuckAndSkill({ reviews }: { reviews: RoundReview[] }) {
  const total = (part: keyof Split) =>
    Math.round(reviews.reduce((sum, { split }) => sum + split[part], 0));
  const [result, skill, theirs] = [total("result"), total("skill"), total("opponent_skill")];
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
  const isJudged = reviews.some((each) => each.decisions.length > 0);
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
