import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { EndingsBars } from "../../features/coach/Outcomes";
import type { Rated, Scene } from "../../lib/wire";
import { type Saying, say, t } from "../../lib/words";
import { Fan } from "../../ui/cards/Fan";
import { Icon, type IconName } from "../../ui/Icon";
import { Words } from "../../ui/Words";
import type { Highlight } from "./highlights";
import "./highlights.css";

const cardIn = ({ action }: Rated) => action.split(" ")[1] ?? "";

/** One row of cards, as large as its width allows. */
function Cards({
  melds,
  loose = [],
  raised,
}: {
  melds: string[][];
  loose?: string[];
  raised?: string[];
}) {
  const shown = [...melds, loose].filter((group) => group.length > 0);
  return (
    <div class="highlight-cards" style={{ "--cards": shown.flat().length, "--fans": shown.length }}>
      {shown.map((cards) => (
        <span key={cards.join()} class={cards === loose ? "abreast loose" : "abreast"}>
          <Fan cards={cards} raised={raised} />
        </span>
      ))}
    </div>
  );
}

interface OptionProps {
  heading: string;
  move: Rated;
  scene: Scene;
  label?: Saying;
}

/** A move, beside the card that it plays or passes over. */
function Option({ heading, move, scene, label = move.label }: OptionProps) {
  const card = ["take", "pass"].includes(move.action) ? scene.pile.at(-1) : cardIn(move);
  return (
    <div class={`abreast option option-${move.grade}`}>
      <span aria-hidden="true">
        {card && <Fan cards={[card]} />}
        {move.action === "draw" && (
          <span class="card">
            <span class="back" />
          </span>
        )}
      </span>
      <p>
        <small>{heading}</small> <Words said={label} plain />
      </p>
    </div>
  );
}

interface Props {
  icon: IconName;
  title: string;
  round: number;
  highlight: Highlight;
  children: ComponentChildren;
}

/** A moment of the game: the hand, what was chosen, and the coach's reason. */
export function HighlightCard({ icon, title, round, highlight, children }: Props) {
  const heading = useId();
  const { review, verdict: move } = highlight;
  const { better } = move;
  const scene = review.frames[highlight.move.index]?.scene as Scene;
  const { melds, loose } = scene.hand;
  // Beside a knock with the same card, a bare discard would read as the same move.
  const isTooSoon = move.action.startsWith("knock") && better?.action.startsWith("discard");
  const playOn = better && isTooSoon ? say("review-play-on", { card: cardIn(better) }) : undefined;
  return (
    <section class="highlight" aria-labelledby={heading}>
      <div class="highlight-felt">
        <div class="abreast">
          <span class="disc">
            <Icon name={icon} />
          </span>
          <div>
            <h2 id={heading}>{title}</h2>
            <small>{t("review-hand-in-round", { round })}</small>
          </div>
        </div>
        <Cards melds={melds} loose={loose} raised={[move, better ?? move].map(cardIn)} />
        {scene.shown && (
          <>
            <small>{t("review-their-melds")}</small>
            <Cards melds={scene.shown.melds.map((meld) => meld.cards)} />
          </>
        )}
      </div>
      <div class="paper highlight-words">
        <div class="options">
          <Option heading={t("review-you-chose")} move={move} scene={scene} />
          {better && (
            <Option heading={t("review-better")} move={better} scene={scene} label={playOn} />
          )}
          {!better && move.action === "draw" && (
            <div class="abreast option">
              <Fan cards={scene.pile.slice(-1)} />
              <small>{t("review-left-on-pile")}</small>
            </div>
          )}
        </div>
        <Words
          as="p"
          said={[...move.change.slice(0, 1), ...move.exception, ...move.reasons.slice(0, 1)]}
        />
        {move.outlooks.length > 0 && <EndingsBars moves={move.outlooks} />}
        {children}
      </div>
    </section>
  );
}
