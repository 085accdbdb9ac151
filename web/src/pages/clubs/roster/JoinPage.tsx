import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { expectNews } from "../../../features/news/news";
import { call, useCall } from "../../../lib/backend/api";
import { useRedrawOn } from "../../../lib/events";
import { deviceSecretIn } from "../../../lib/router/links";
import { here } from "../../../lib/router/router";
import { useAttempt } from "../../../lib/useAttempt";
import type { Doorstep, Namesake } from "../../../lib/wire";
import { formatted, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { SmallHand } from "../../../ui/cards/SmallHand";
import { Face } from "../../../ui/Face";
import { Form } from "../../../ui/Form";
import { LinkRow } from "../../../ui/LinkRow";
import { Page, Panel, Problem } from "../../../ui/Page";
import { Words } from "../../../ui/Words";
import { useFresh } from "../club";
import { useOwnName, walkIn } from "./OwnName";
import "./entrance.css";

function Welcome(props: { club: string; note?: string; children: ComponentChildren }) {
  const hero = (
    <div class="invited-to">
      <SmallHand cards={["9C", "TC", "JC", "QC", "KC"]} />
      <p>{t("join-invited")}</p>
      <h1>{props.club}</h1>
      {props.note && <p>{props.note}</p>}
    </div>
  );
  return (
    <Page title={props.club} hero={hero} felt>
      <div class="stack club-entrance">{props.children}</div>
    </Page>
  );
}

interface Props {
  invitation: string;
  door: Doorstep;
  refresh: () => void;
}

function Asking({ invitation, door: { former, claim }, refresh }: Props) {
  const own = useOwnName();
  const [namesakes, setNamesakes] = useState<Namesake[]>([]);
  const [isTaken, setTaken] = useState(false);
  const { attempt, isBusy, error } = useAttempt();
  const join = (name: string, isNew: boolean) =>
    attempt(async () => {
      const found = await call("joining.join", { invitation, name, is_new: isNew });
      setNamesakes(found);
      if (found.length) return;
      own.remember();
      refresh();
    });
  const ask = (name: string) =>
    attempt(async () => {
      await call("joining.claim", { invitation, name });
      own.remember();
      refresh();
    });
  const refused = claim && <p class="caution">{t("join-refused", { name: claim.name })}</p>;

  if (former) {
    const { name, wasRemoved } = former;
    return (
      <section class="panel stack">
        {refused || <p>{wasRemoved ? t("join-removed") : t("join-you-left", { name })}</p>}
        <Alert text={error} />
        <Button
          label={t(wasRemoved ? "join-ask-back" : "join-again")}
          look="primary large"
          aria-busy={isBusy}
          onClick={() => (wasRemoved ? ask(name) : join(name, true))}
        />
      </section>
    );
  }
  if (namesakes.length) {
    function beNew() {
      if (!namesakes.some((each) => each.isSame)) return join(own.name, true);
      setTaken(true);
      setNamesakes([]);
    }
    return (
      <Panel title={t("join-is-this-you", { count: namesakes.length })}>
        <div>
          {namesakes.map(({ name, hasPhone }) => (
            <LinkRow
              key={name}
              mark={<Face name={name} />}
              title={t("join-i-am", { name })}
              note={t(hasPhone ? "join-name-held" : "join-name-free")}
              onClick={() => ask(name)}
            />
          ))}
        </div>
        <Alert text={error} />
        <Button label={t("join-somebody-else")} aria-busy={isBusy} onClick={beNew} />
        {namesakes.some((each) => each.hasPhone) && (
          <Words as="p" class="quiet" id="join-two-devices" href="/device" />
        )}
      </Panel>
    );
  }
  return (
    <Form class="panel stack tight" onSubmit={() => join(own.name, false)}>
      {isTaken ? <p class="caution">{t("members-tell-apart")}</p> : refused}
      {own.field}
      <Alert text={error} />
      <Button label={t("join-join")} type="submit" look="primary large" aria-busy={isBusy} />
      <p class="quiet">{t("join-no-account")}</p>
    </Form>
  );
}

function Waiting({ invitation, door: { claim }, refresh }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  useEffect(expectNews, []);
  if (!claim) return null;
  return (
    <section class="panel stack tight waiting-to-join">
      <h2>{t("join-waiting")}</h2>
      <p role="status">
        <Words id="join-waiting-why" facts={{ name: claim.name }} />
      </p>
      <b class="ticket">{formatted(claim.ticket)}</b>
      <p class="quiet">{t("join-waiting-opens")}</p>
      <Alert text={error} />
      <Button
        label={t("join-withdraw")}
        look="bare"
        aria-busy={isBusy}
        onClick={() => attempt(() => call("joining.withdraw", { invitation }).then(refresh))}
      />
    </section>
  );
}

function Invited({ invitation }: { invitation: string }) {
  const { data: door, error, refresh } = useFresh("joining.look", { invitation });
  useEffect(() => void (door?.club && walkIn(door.club)), [door?.club]);
  if (!door) return error ? <Problem title={t("join-cannot")} message={error} canRetry /> : null;
  if (door.club) return null;
  const Step = door.claim && !door.claim.isRefused ? Waiting : Asking;
  return (
    <Welcome club={door.name} note={t("join-club-of", { count: door.members })}>
      <Alert text={error} />
      <Step invitation={invitation} door={door} refresh={refresh} />
    </Welcome>
  );
}

/** Opened by a link that an organiser has made for one member. */
function LetBackIn() {
  useRedrawOn(window, "hashchange");
  const secret = deviceSecretIn(here().hash) ?? "";
  const { data: offer, error: refusal } = useCall("joining.look_at_pass", { secret });
  const { attempt, isBusy, error } = useAttempt();
  if (!offer) return refusal ? <Problem title={t("join-cannot")} message={refusal} /> : null;
  const name = offer.member;
  return (
    <Welcome club={offer.club}>
      <section class="panel stack tight">
        <Words as="p" id="join-pass-for" facts={{ name }} />
        <Alert text={error} />
        <Button
          label={t("join-i-am", { name })}
          look="primary large"
          aria-busy={isBusy}
          onClick={() => attempt(async () => walkIn(await call("joining.use_pass", { secret })))}
        />
      </section>
    </Welcome>
  );
}

export function JoinPage({ invitation }: { invitation: string }) {
  return invitation === "back" ? <LetBackIn /> : <Invited invitation={invitation} />;
}
