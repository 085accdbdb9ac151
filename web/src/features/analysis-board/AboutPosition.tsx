import { linkTo } from "../../lib/router/router";
import { capital } from "../../lib/text";
import type { Analysis } from "../../lib/wire";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Words } from "../../ui/Words";
import { STYLES } from "../coach/advice";
import { addressOf, styleIn, typedIn } from "./links";

export function Assumed({ list }: { list: string[] }) {
  return (
    list.length > 0 && (
      <div class="assumed">
        <b>The coach assumes:</b>
        <ul>
          {list.map((each) => (
            <Words as="li" key={each} text={`${capital(each)}.`} plain />
          ))}
        </ul>
      </div>
    )
  );
}

/** All that the figures rest on besides the cards, and the ways to change it or pass it on. */
export function AboutPosition({ analysis }: { analysis: Analysis }) {
  const { position, scene, rules, target, assumed } = analysis;
  const typed = typedIn(position);
  return (
    <div class="stack about-position">
      <p>
        You have {typed.mine} points and they have {typed.theirs}, in a game to {target}. {rules}{" "}
        rules:{" "}
        {scene.knockLimit ? `knock with ${scene.knockLimit} or less` : "only gin ends the round"}.
        This opponent {STYLES[styleIn(position)]}.
      </p>
      <Assumed list={assumed} />
      <Button label="Change the cards" href={addressOf(typed, { editing: true })} />
      <CopyField label="A link to this position" url={linkTo(addressOf(typed))} />
    </div>
  );
}
