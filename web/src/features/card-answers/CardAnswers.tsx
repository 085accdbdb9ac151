import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "#backend";
import { call } from "../../lib/backend/api";
import { useStored } from "../../lib/storage";
import type { CardAnswer } from "../../lib/wire";
import { loadLaterWords } from "../../lib/words/catalogue";
import { expectNews, useNews } from "../news/news";

/** In milliseconds. A later answer waits for Home to be opened, or looked at again. */
const LISTENS_FOR = 7 * 86_400_000;

/** It follows the player to their other devices. Until it is set, Home asks nothing. */
export const useLastSent = () => useStored("today", { cardsSentAt: 0 });

type Shelf = FunctionComponent<{ answers: CardAnswer[] }>;

/** For Home: what friends made of the cards that this player sent, until that has been seen. */
export function CardAnswers() {
  const [{ cardsSentAt }] = useLastSent();
  const news = useNews();
  const [{ answers, Unseen }, show] = useState({ answers: [] } as {
    answers: CardAnswer[];
    Unseen?: Shelf;
  });
  useEffect(() => {
    if (!backend.isShared || !cardsSentAt) return;
    if (Date.now() - cardsSentAt < LISTENS_FOR) expectNews();
    const asking = new AbortController();
    call("card_answers.unseen", {}, asking.signal)
      .then(async (answers) => {
        const [more] = answers.length
          ? await Promise.all([import("./Unseen"), loadLaterWords()])
          : [];
        if (!asking.signal.aborted) show({ answers, Unseen: more?.Unseen ?? Unseen });
      })
      // They stay unseen, and Home says for itself that the server is out of reach.
      .catch(() => {});
    return () => asking.abort();
  }, [cardsSentAt, news]);
  return Unseen ? <Unseen answers={answers} /> : null;
}
