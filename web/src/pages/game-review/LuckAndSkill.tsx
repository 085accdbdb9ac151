import { signed } from "../../lib/numbers";
import type { RoundReview, Split } from "../../lib/wire";

export function LuckAndSkill({ reviews }: { reviews: RoundReview[] }) {
  const total = (part: keyof Split) =>
    Math.round(reviews.reduce((sum, { split }) => sum + split[part], 0));
  const [result, skill, theirs] = [total("result"), total("skill"), total("opponent_skill")];
  // Luck takes up the rounding, so that the figures shown add up.
  const parts = reviews.some((each) => each.oneSided)
    ? { "Luck and their play": result - skill, "Your slips": skill, Result: result }
    : {
        "Luck of the cards": result - skill - theirs,
        "Your slips": skill,
        "Their slips": theirs,
        Result: result,
      };
  const isJudged = reviews.some((each) => each.decisions.length > 0);
  const longest = Math.max(1, ...Object.values(parts).map(Math.abs));
  return (
    <dl class="split">
      {Object.entries(parts).map(([label, amount]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <span
              class={amount < 0 ? "bar against" : "bar"}
              style={{ "--share": Math.abs(amount) / longest }}
            />
            <b>{label === "Your slips" && !isJudged ? "–" : signed(amount)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}
