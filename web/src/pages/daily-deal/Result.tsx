import { useRef, useState } from "preact/hooks";
import { PlayedAt } from "../../features/rating/PlayedAt";
import { points, signed } from "../../lib/numbers";
import { linkTo } from "../../lib/router/router";
import type { DailyOutcome, DailyResult } from "../../lib/wire";
import { Button } from "../../ui/Button";
import { CopyButtons } from "../../ui/CopyButtons";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { shareText } from "./words";

interface Props {
  score: DailyOutcome;
  result: DailyResult;
  streak: number;
  rounds: number;
}

/** Plain HTTP has no clipboard or sharing, so the words are always there to be selected. */
function Share({ text, onClose }: { text: string; onClose: () => void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <Dialog title="Share your result" onClose={onClose}>
      <p>It gives away no card. Each square is how well you played a round.</p>
      <textarea
        ref={box}
        class="share-text"
        aria-label="Your result"
        rows={6}
        readOnly
        value={text}
      />
      <CopyButtons
        field={box}
        text={text}
        shared={{ text }}
        label="Copy"
        byHand="It is selected: copy it from there."
        isFirst
      />
    </Dialog>
  );
}

function headline({ points: own, mastersPoints, resigned }: DailyOutcome): string {
  if (resigned) return "You resigned";
  if (own === mastersPoints) return "You matched the master";
  if (own > mastersPoints) return "You outscored the master!";
  return own ? `You ${own > 0 ? "won" : "lost"} by ${Math.abs(own)}` : "You finished level";
}

export function Result({ score, result, streak, rounds }: Props) {
  const [isSharing, setSharing] = useState(false);
  const { performance } = result;
  const [isWhole, played] = [!score.resigned, result.rounds.length];
  const text = `${shareText(score, result, streak)}\n${linkTo(`/daily?day=${score.day}`)}`;
  return (
    <section class="panel stack tight daily-result">
      <h2>{headline(score)}</h2>
      <p class="final-scores">
        {played > 0 && (
          <span class={isWhole && score.points >= score.mastersPoints ? "winner" : ""}>
            <b>{signed(score.points)}</b> You
          </span>
        )}
        <span>
          <Face bot="master" />
          <b>{signed(score.mastersPoints)}</b> <span>Rex, in your seat</span>
        </span>
      </p>
      {!isWhole && (
        <p>
          You finished {played || "none"} of the {rounds} rounds. Rex’s score is for all of them.
        </p>
      )}
      {performance && (
        <p>
          <PlayedAt rating={performance.playedLike} /> Your moves gave away{" "}
          {points(performance.pointsLost)} a round.
        </p>
      )}
      {isWhole && (
        <Button label="Share your result" look="primary" onClick={() => setSharing(true)} />
      )}
      {isSharing && <Share text={text} onClose={() => setSharing(false)} />}
    </section>
  );
}
