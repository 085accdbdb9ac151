import type { GuessedHand, Picture as Pictured, Rated } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import type { Card } from "../../ui/cards/card";
import { Fan } from "../../ui/cards/Fan";
import { Words } from "../../ui/Words";
import { Outcomes } from "./Outcomes";
import "./picture.css";

const IN_THE_TABLE = ["reason-ending", "reason-chances"];

/** Without what the picture shows anyway. */
export const besidePicture = (move: Rated): Rated => ({
  ...move,
  reasons: move.reasons.filter(({ id }) => !IN_THE_TABLE.includes(id)),
  outlooks: [],
});

function Guess({ guess, known }: { guess: GuessedHand; known: Card[] }) {
  const { melds, loose } = guess.hand;
  return (
    <li>
      <Words as="p" said={guess.howOften} plain />
      <div class="guessed-hand" style={{ "--fans": melds.length + Number(loose.length > 0) }}>
        {melds.map((meld) => (
          <Fan key={meld.join()} cards={meld} raised={known} deck="large" />
        ))}
        {loose.length > 0 && (
          <span class="abreast loose">
            <Fan cards={loose} raised={known} deck="large" />
          </span>
        )}
      </div>
      {guess.effects.length > 0 && <Words as="p" said={guess.effects} plain />}
    </li>
  );
}

/** The opponent's likeliest hands, and how each of two moves tends to end. */
export function Picture({ data, error }: { data?: Pictured; error?: string }) {
  if (!data) return error ? <Alert text={error} /> : <p class="quiet">{t("board-thinking")}</p>;
  const { hands, known, outlooks } = data;
  return (
    <div class="coach-picture">
      <Outcomes moves={outlooks} />
      {hands.length > 0 && (
        <div>
          <b class="likely">{t("judged-likely-hands")}</b>
          <p class="quiet">{t("judged-only-guesses", { known: known.length })}</p>
          <ul>
            {hands.map((guess) => (
              <Guess key={guess.hand.melds.join() + guess.hand.loose} guess={guess} known={known} />
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
