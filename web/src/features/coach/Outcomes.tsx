import { exactPercent, percent } from "../../lib/numbers";
import type { Rated } from "../../lib/wire";
import { Words } from "../../ui/Words";
import "./coach.css";

/** From the best for the player to the worst. */
const ENDINGS = {
  gin: "You go gin",
  undercut: "You undercut them",
  knock: "You win by knocking",
  draw: "A draw",
  their_knock: "They win by knocking",
  their_undercut: "They undercut you",
  their_gin: "They go gin",
};
const NEGLIGIBLE = 0.005;

type Outlook = Pick<Rated, "action" | "winChance" | "endings">;

/** How the round would end, as a picture of the figures in `Outcomes`. */
export function EndingsBar({ move }: { move: Outlook }) {
  return (
    <span class="endings" aria-hidden="true">
      {Object.keys(ENDINGS).map((name) => (
        <span key={name} class={`ending-${name}`} style={{ flexGrow: move.endings[name] }} />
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
        {possible.map(([name, words]) => (
          <tr key={name}>
            <th scope="row">
              <span class={`key ending-${name}`} /> {words}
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
      <span class="further">
        <Words text={rest.join(" ")} plain />
      </span>
    </p>
  );
}
