import { useEffect, useState } from "preact/hooks";
import { call } from "../../lib/backend/api";
import type { CardAnswer } from "../../lib/wire";
import { t } from "../../lib/words";
import { LinkRow } from "../../ui/LinkRow";
import { expectNews, useNews } from "../news/news";
import { keepNow } from "../sync/keeping";
import { noteSeen, outcomeOf, remarksOn } from "./answer";
import { useLastSent } from "./lastSent";

/** Stands under a marked link. From then on, Home looks out for answers too. */
export function AnswersSoFar({ mark }: { mark: string }) {
  const [answers, setAnswers] = useState<CardAnswer[]>([]);
  const [, note] = useLastSent();
  const news = useNews();
  useEffect(() => {
    note({ cardsSentAt: Math.floor(Date.now() / 1000) });
    keepNow().catch(() => {});
    expectNews();
  }, []);
  useEffect(() => {
    const asking = new AbortController();
    call("card_answers.to_link", { mark }, asking.signal).then(
      (found) => {
        setAnswers(found);
        // The sender may be away in their messages, with this left open behind.
        if (!document.hidden) noteSeen(found);
      },
      () => {},
    );
    return () => asking.abort();
  }, [mark, news]);
  if (!answers.length) return null;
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
