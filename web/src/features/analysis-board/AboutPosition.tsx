import { linkTo } from "../../lib/router/router";
import { capital } from "../../lib/text";
import type { Analysis } from "../../lib/wire";
import { CopyField } from "../../ui/CopyField";
import { Words } from "../../ui/Words";
import { STYLES } from "../coach/advice";
import { addressOf, typedOf } from "./links";

export function Assumed({ list }: { list: string[] }) {
  return (
    list.length > 0 && (
      <div class="assumed">
        <b>The coach assumes:</b>
        <ul>
          {list.map((each) => (
            <li key={each}>
              <Words text={`${capital(each)}.`} plain />
            </li>
          ))}
        </ul>
      </div>
    )
  );
}

/** All that the figures rest on besides the cards, and the ways to change it or pass it on. */
export function AboutPosition({ analysis }: { analysis: Analysis }) {
  const { spot, scene, rules, target, assumed } = analysis;
  const [typed, [own, theirs]] = [typedOf(spot), spot.scores];
  return (
    <div class="stack about-position">
      <p>
        You have {own} points and they have {theirs}, in a game to {target}. {rules} rules:{" "}
        {scene.knockLimit ? `knock with ${scene.knockLimit} or less` : "only gin ends the round"}.
        This opponent {STYLES[spot.opponent]}.
      </p>
      <Assumed list={assumed} />
      <a class="button" href={addressOf(typed, { editing: true })}>
        Change the cards
      </a>
      <CopyField label="A link to this position" url={linkTo(addressOf(typed))} />
    </div>
  );
}
