import type { Rated } from "../../lib/wire";
import { percent, say, t } from "../../lib/words";
import { Words } from "../../ui/Words";
import { isSlip } from "./advice";
import "./coach.css";

/** From the best for the player to the worst. */
const ENDINGS = {
  gin: { words: say("judged-ends-gin"), colour: "var(--felt)" },
  undercut: { words: say("judged-ends-undercut"), colour: "#3f9468" },
  knock: { words: say("judged-ends-knock"), colour: "#94cba5" },
  draw: { words: say("judged-ends-no-winner"), colour: "#c9c4b4" },
  their_knock: { words: say("judged-ends-their-knock"), colour: "#f0b29a" },
  their_undercut: { words: say("judged-ends-their-undercut"), colour: "#dc6f5a" },
  their_gin: { words: say("judged-ends-their-gin"), colour: "var(--crimson)" },
};
const NEGLIGIBLE = 0.005;

type Outlook = Pick<Rated, "action" | "winChance" | "endings">;

/** How the round would end, as a picture of the figures in `Outcomes`. */
export function EndingsBar({ move }: { move: Outlook }) {
  return (
    <span class="endings" aria-hidden="true">
      {Object.entries(ENDINGS).map(([name, { colour }]) => (
        <span key={name} style={{ flexGrow: move.endings[name], background: colour }} />
      ))}
    </span>
  );
}

/** What a move leads to, beside the best. */
export function Outcomes({ move, best }: { move: Outlook; best?: Outlook | null }) {
  const both = best && best.action !== move.action ? [move, best] : [move];
  const possible = Object.entries(ENDINGS).filter(([name]) =>
    both.some((each) => (each.endings[name] ?? 0) >= NEGLIGIBLE),
  );
  return (
    <table class="outcomes">
      <thead>
        <tr>
          <th scope="col">{t("judged-chances")}</th>
          <th scope="col">{t("judged-this-move")}</th>
          {both.length > 1 && <th scope="col">{t("judged-best-move")}</th>}
        </tr>
      </thead>
      <tbody>
        {possible.map(([name, { words, colour }]) => (
          <tr key={name}>
            <th scope="row">
              <span class="key" style={{ background: colour }} /> <Words said={words} />
            </th>
            {both.map((each) => (
              <td key={each.action}>{percent(each.endings[name] ?? 0)}</td>
            ))}
          </tr>
        ))}
        <tr>
          <th scope="row">{t("judged-win-the-game")}</th>
          {both.map((each) => (
            <td key={each.action}>{percent(each.winChance, 1)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/** The best move, if this is not it, and why. A small screen may show the first reason alone. */
export function Reasons({ move, best }: { move: Rated; best?: Rated | null }) {
  const better =
    best && best.action !== move.action
      ? [say(isSlip(move) ? "judged-better" : "judged-coachs-choice", { move: best.label })]
      : [];
  return (
    <p class="reasons">
      <Words said={[...better, ...move.reasons.slice(0, 1)]} />{" "}
      <Words as="span" class="further" said={move.reasons.slice(1)} />
    </p>
  );
}
