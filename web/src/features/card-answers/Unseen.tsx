import { useEffect, useState } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import { useSettings } from "../../lib/settings";
import type { CardAnswer } from "../../lib/wire";
import { signed, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { Mat, Shelf } from "../../ui/Mat";
import { useFirstFew } from "../../ui/useFirstFew";
import { expectNews, useNews } from "../news/news";
import { noteSeen, outcomeOf, remarksOn } from "./answer";
import { useLastSent } from "./lastSent";
import "./answers.css";

/** In seconds. A later answer waits for Home to be opened, or looked at again. */
const LISTENS_FOR = 7 * 86_400;

const titleOf = ({ name }: CardAnswer) => t("answers-played", { name, named: !!name });

function Opened({ answer, onClose }: { answer: CardAnswer; onClose: () => void }) {
  const { name, points, yourPoints } = answer;
  const [{ deck }] = useSettings();
  const remarks = [points === null ? t("answers-resigned") : "", remarksOn(answer)]
    .join(" ")
    .trim();
  return (
    <Dialog title={titleOf(answer)} onClose={onClose}>
      <div class="answered-hand">
        <SmallHand cards={answer.hand} deck={deck} />
      </div>
      <p class="answer-scores">
        <span class={points !== null && points >= yourPoints ? "ahead" : ""}>
          <b>{points === null ? "–" : signed(points)}</b> {name || t("answers-friend")}
        </span>
        <span class={points === null || yourPoints >= points ? "ahead" : ""}>
          <b>{signed(yourPoints)}</b> {t("common-you")}
        </span>
      </p>
      {remarks && <p>{remarks}</p>}
      <p class="quiet">{t("answers-find-again")}</p>
      <div class="row fill">
        {points !== null && <Button label={t("answers-see-round")} href={`/t/${answer.code}`} />}
        <Button label={t("common-done")} look="primary" data-first onClick={onClose} />
      </div>
    </Dialog>
  );
}

function useUnseen() {
  const [{ cardsSentAt }] = useLastSent();
  useEffect(() => {
    if (Date.now() / 1000 - cardsSentAt < LISTENS_FOR) expectNews();
  }, [cardsSentAt]);
  // If it fails, they only stay unseen.
  return useCall("card_answers.unseen", {}, cardsSentAt + useNews()).data ?? [];
}

/** What friends made of the player's cards. Each leaves the shelf once it has been opened. */
export function Unseen() {
  const answers = useUnseen();
  const [opened, setOpened] = useState<CardAnswer>();
  const { shown, more } = useFirstFew(answers);
  function open(answer: CardAnswer) {
    setOpened(answer);
    noteSeen([answer]);
  }
  return (
    <>
      {answers.length > 0 && (
        <Shelf title={t("answers-home")} beside={more}>
          <div class="mats waiting-games card-answers">
            {shown.map((answer) => (
              <Mat
                key={answer.code}
                picture={<Face name={answer.name || "?"} />}
                title={titleOf(answer)}
                note={remarksOn(answer)}
                foot={outcomeOf(answer)}
                onClick={() => open(answer)}
              />
            ))}
          </div>
        </Shelf>
      )}
      {opened && <Opened answer={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
