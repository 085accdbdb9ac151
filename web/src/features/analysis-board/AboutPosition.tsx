import type { Analysis } from "../../lib/wire";
import { type Saying, say, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { STYLES } from "../coach/advice";
import { addressOf, styleIn, typedIn } from "./links";

export function Assumed({ list }: { list: Saying[] }) {
  return (
    list.length > 0 && (
      <div class="assumed">
        <b>{t("board-assumes")}</b>
        <ul>
          {list.map((each) => (
            <Words as="li" key={each.id} said={each} />
          ))}
        </ul>
      </div>
    )
  );
}

/** All that the figures rest on besides the cards, and the ways to change it or pass it on. */
export function AboutPosition({ analysis, onShare }: { analysis: Analysis; onShare: () => void }) {
  const { position, scene, rules, target, assumed } = analysis;
  const typed = typedIn(position);
  return (
    <div class="stack about-position">
      <b>{t(rules)}</b>
      <Words
        as="p"
        said={[
          say("board-score", { own: +typed.mine, theirs: +typed.theirs, target }),
          say("board-limit", { limit: scene.knockLimit }),
          STYLES[styleIn(position)],
        ]}
      />
      <Assumed list={assumed} />
      <Button label={t("board-change-cards")} href={addressOf(typed, { editing: true })} />
      <Button label={t("board-share")} onClick={onShare} />
    </div>
  );
}
