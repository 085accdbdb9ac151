import type { Outlook } from "../../lib/wire";
import { percent, say, t } from "../../lib/words";
import { Words } from "../../ui/Words";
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

/** Each move's name over its bar. */
export function EndingsBars({ moves }: { moves: Outlook[] }) {
  return (
    <div class="endings-bars" aria-hidden="true">
      {moves.map((move) => (
        <div key={move.action}>
          <Words said={move.label} plain />
          <EndingsBar move={move} />
        </div>
      ))}
    </div>
  );
}

/** What each move leads to, side by side. */
export function Outcomes({ moves }: { moves: Outlook[] }) {
  const possible = Object.entries(ENDINGS).filter(([name]) =>
    moves.some((each) => (each.endings[name] ?? 0) >= NEGLIGIBLE),
  );
  return (
    <table class="outcomes">
      <thead>
        <tr>
          <th scope="col">{t("judged-chances")}</th>
          {moves.map((each) => (
            <th scope="col" key={each.action}>
              <Words said={each.label} plain />
              <EndingsBar move={each} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {possible.map(([name, { words, colour }]) => (
          <tr key={name}>
            <th scope="row">
              <span class="key" style={{ background: colour }} /> <Words said={words} />
            </th>
            {moves.map((each) => (
              <td key={each.action}>{percent(each.endings[name] ?? 0)}</td>
            ))}
          </tr>
        ))}
        <tr>
          <th scope="row">{t("judged-win-the-game")}</th>
          {moves.map((each) => (
            <td key={each.action}>{percent(each.winChance, 1)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
