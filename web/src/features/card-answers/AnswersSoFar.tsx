import { useEffect } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import { t } from "../../lib/words";
import { LinkRow } from "../../ui/LinkRow";
import { expectNews, useNews } from "../news/news";
import { keepNow } from "../sync/keeping";
import { noteSeen, outcomeOf, remarksOn } from "./answer";
import { useLastSent } from "./lastSent";

/** Stands under a marked link. From then on, Home looks out for answers too. */
export function AnswersSoFar({ mark }: { mark: string }) {
  const { data: answers } = useCall("card_answers.to_link", { mark }, useNews());
  const [, note] = useLastSent();
  useEffect(() => {
    note({ cardsSentAt: Math.floor(Date.now() / 1000) });
    keepNow().catch(() => {});
    expectNews();
  }, []);
  useEffect(() => {
    // The sender may be away in their messages, with this left open behind.
    if (answers && !document.hidden) noteSeen(answers);
  }, [answers]);
  if (!answers?.length) return null;
  return (
    <section>
      <h3>{t("answers-so-far")}</h3>
      {answers.map((answer) => (
        <LinkRow
          key={answer.code}
          title={answer.name || t("answers-friend")}
          note={
            <>
              <div>{outcomeOf(answer)}</div> {remarksOn(answer)}
            </>
          }
          href={`/t/${answer.code}`}
        />
      ))}
    </section>
  );
}
