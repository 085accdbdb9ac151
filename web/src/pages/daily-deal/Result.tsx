import { useRef, useState } from "preact/hooks";
import { linkTo } from "../../lib/router/router";
import type { DailyOutcome, DailyResult } from "../../lib/wire";
import { signed, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { CopyButtons } from "../../ui/CopyButtons";
import { Dialog } from "../../ui/Dialog";
import { Words } from "../../ui/Words";
import { headline, notesOn, shareText } from "./words";

interface Props {
  score: DailyOutcome;
  result: DailyResult;
  streak: number;
  /** The day's opponent, whom both the player and Rex played. */
  name: string;
}

/** Plain HTTP has no clipboard or sharing, so the words are always there to be selected. */
function Share({ text, onClose }: { text: string; onClose: () => void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <Dialog title={t("daily-share")} onClose={onClose}>
      <p>{t("daily-share-how")}</p>
      <textarea
        ref={box}
        class="share-text"
        aria-label={t("daily-share-field")}
        rows={6}
        readOnly
        value={text}
      />
      <CopyButtons
        field={box}
        text={text}
        shared={{ text }}
        label={t("daily-share-copy")}
        byHand={t("daily-share-by-hand")}
        isFirst
      />
    </Dialog>
  );
}

export function Result({ score, result, streak, name }: Props) {
  const [isSharing, setSharing] = useState(false);
  const played = result.rounds.length;
  const text = `${shareText(score, result, streak, name)}\n${linkTo(`/daily?day=${score.day}`)}`;
  const notes = notesOn(score, played, name);
  return (
    <section class="panel stack tight daily-result">
      <h2>{t(headline(score, name))}</h2>
      <p>{t("daily-both-played", { name })}</p>
      <p class="daily-scores">
        {played > 0 && (
          <span class={score.points > 0 && !score.resigned ? "won" : ""}>
            <b>{signed(score.points)}</b> {t("daily-your-score", { name })}
          </span>
        )}{" "}
        <span>
          <b>{signed(score.mastersPoints)}</b> {t("daily-rexs-score", { name })}
        </span>
      </p>
      {notes.length > 0 && <Words as="p" said={notes} />}
      {!score.resigned && (
        <Button label={t("daily-share")} look="primary" onClick={() => setSharing(true)} />
      )}
      {isSharing && <Share text={text} onClose={() => setSharing(false)} />}
    </section>
  );
}
