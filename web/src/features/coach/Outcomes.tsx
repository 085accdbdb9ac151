import { exactPercent, percent } from "../../lib/numbers";
import type { Rated } from "../../lib/wire";
import { Words } from "../../ui/Words";
import "./coach.css";

/** From the best for the player to the worst. */
const ENDINGS = {
  gin: { words: "You go gin", colour: "var(--felt)" },
  undercut: { words: "You undercut them", colour: "#3f9468" },
  knock: { words: "You win by knocking", colour: "#94cba5" },
  draw: { words: "A draw", colour: "#c9c4b4" },
  their_knock: { words: "They win by knocking", colour: "#f0b29a" },
  their_undercut: { words: "They undercut you", colour: "#dc6f5a" },
  their_gin: { words: "They go gin", colour: "var(--crimson)" },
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
          <th scope="col">Chances</th>
          <th scope="col">This</th>
          {both.length > 1 && <th scope="col">Best</th>}
        </tr>
      </thead>
      <tbody>
        {possible.map(([name, { words, colour }]) => (
          <tr key={name}>
            <th scope="row">
              <span class="key" style={{ background: colour }} /> {words}
            </th>
            {both.map((each) => (
              <td key={each.action}>{percent(each.endings[name] ?? 0)}</td>
            ))}
          </tr>
        ))}
        <tr>
          <th scope="row">You win the game</th>
          {both.map((each) => (
            <td key={each.action}>{exactPercent(each.winChance)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/** The best move, if this is not it, and why. A small screen may show the first reason alone. */
export function Reasons({ move, best }: { move: Rated; best?: Rated | null }) {
  const [first = "", ...rest] = move.reasons;
  const opening = move.grade === "best" || move.grade === "good" ? "The coach’s choice" : "Better";
  const better = best && best.action !== move.action ? `${opening}: **${best.label}.** ` : "";
  return (
    <p class="reasons">
      <Words text={better + first} />{" "}
      <Words as="span" class="further" text={rest.join(" ")} plain />
    </p>
  );
}
