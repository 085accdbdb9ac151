import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Pace, useSearches } from "../../features/anyone/searches";
import { useIsOffered } from "../../features/anyone/useIsOffered";
import { useQueues } from "../../features/anyone/useQueues";
import { NameField, useName } from "../../features/invitations/NameField";
import { call } from "../../lib/backend/api";
import { goToTable } from "../../lib/router/router";
import { useAttempt } from "../../lib/useAttempt";
import type { Queue } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import "./anyone.css";

interface OfferProps {
  title: string;
  terms: string;
  action: string;
  queue: Queue;
  isBusy?: boolean;
  onStart: () => void;
}

function PaceOffer({ title, terms, action, queue, isBusy, onStart }: OfferProps) {
  const { own, others } = queue;
  return (
    <section class="panel pace-offer">
      <h2>{title}</h2>
      <p class="quiet">{terms}</p>
      <p class={others || own ? "abreast queue busy" : "abreast queue"}>
        {own ? t("anyone-already") : t("anyone-waiting", { others })}
      </p>
      {own ? (
        <Button label={t("anyone-see-search")} href={`/t/${own}`} />
      ) : (
        <Button label={action} look="primary" disabled={isBusy} onClick={onStart} />
      )}
    </section>
  );
}

function Offers() {
  const { queues, error: uncounted } = useQueues();
  const { attempt, isBusy, error } = useAttempt();
  const [, remember] = useSearches();
  const [{ name }] = useName();
  const [wasNameless] = useState(!name.trim());
  const [hasAsked, setHasAsked] = useState(false);
  const isNaming = wasNameless || hasAsked;
  const page = useRef<HTMLDivElement>(null);
  const field = () => page.current?.querySelector("input");
  // The button that had the focus has gone.
  useLayoutEffect(() => void (hasAsked && field()?.focus()), [hasAsked]);

  const start = (pace: Pace) => {
    if (field()?.reportValidity() === false) return;
    attempt(() => {
      const reply = call("seeks.start", { name, slow: pace === "slow" });
      // The player may be on another page by then, and must still be told.
      const noted = reply.then(({ id }) => remember({ [pace]: id })).then(() => reply);
      return goToTable(noted);
    });
  };
  if (!queues) return <Alert text={uncounted} />;
  return (
    <div ref={page} class="stack tight anyone">
      <p class="anyone-terms">{t("anyone-terms")}</p>
      {isNaming && <NameField />}
      <Alert text={error ?? uncounted} />
      <div class="pace-offers">
        <PaceOffer
          title={t("anyone-live")}
          terms={t("anyone-live-terms", { seconds: queues.secondsAMove })}
          action={t("anyone-find-live")}
          queue={queues.live}
          isBusy={isBusy}
          onStart={() => start("live")}
        />
        <PaceOffer
          title={t("anyone-slow")}
          terms={t("anyone-slow-terms", { days: queues.daysATurn })}
          action={t("anyone-find-slow")}
          queue={queues.slow}
          isBusy={isBusy}
          onStart={() => start("slow")}
        />
      </div>
      {!isNaming && (
        <p class="anyone-terms">
          {t("anyone-playing-as", { name })}{" "}
          <button type="button" onClick={() => setHasAsked(true)}>
            {t("anyone-change-name")}
          </button>
        </p>
      )}
    </div>
  );
}

export function AnyonePage({ tabs }: { tabs: ComponentChildren }) {
  return (
    <Page title={t("anyone-title")} beside={tabs} felt>
      {useIsOffered() ? <Offers /> : <p class="panel anyone">{t("anyone-not-offered")}</p>}
    </Page>
  );
}
