// Opening a private link or showing a passkey, which may be somebody else's, and going back to who one was.

import { useName } from "../../features/invitations/NameField";
import { listenAfresh } from "../../features/news/news";
import { becomeAnother, keepNow } from "../../features/sync/keeping";
import { moveOldPads } from "../../features/sync/oldPads";
import { call, useCall } from "../../lib/backend/api";
import { sameName } from "../../lib/names";
import { navigate } from "../../lib/router/router";
import { save } from "../../lib/storage";
import { useAttempt } from "../../lib/useAttempt";
import type { Meeting, Person } from "../../lib/wire";
import { listed, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Page, Panel } from "../../ui/Page";
import "./switching.css";

export const NOT_A_LINK = say("devices-not-a-link");

const goHome = () => navigate("/", { replace: true });

/** Home need no longer ask whether they have played on another device. */
export function arrive() {
  save("signed-in", { is: true });
  goHome();
}

export const hasPlayed = (person: Person) =>
  !!(person.games || person.pads || person.clubs || person.has_learnt);

interface Offered {
  secret: string;
  meeting: Meeting;
}

function Who({ person, where }: { person: Person; where: string }) {
  const { name, games, pads, clubs } = person;
  const owned = Object.entries({ game: games, pad: pads }).flatMap(([kind, count]) =>
    count ? t("backup-count", { kind, count }) : [],
  );
  if (clubs) owned.push(t("account-clubs", { count: clubs }));
  const otherwise = t(person.has_learnt ? "devices-learning" : "devices-no-games");
  return (
    <div class="abreast who">
      <Face name={name ?? "?"} />
      <p>
        <small>{where}</small>
        <b>
          <bdi>{name ?? t("devices-no-name")}</bdi>
        </b>
        <span>{listed(owned, "comma") || otherwise}</span>
      </p>
    </div>
  );
}

function Choices({ secret, meeting, isPasskey }: Offered & { isPasskey?: boolean }) {
  const [{ name: typed }, rename] = useName();
  const { attempt, isBusy, error } = useAttempt();
  const { offering, have_met: haveMet } = meeting;
  const opening = { ...meeting.opening, name: typed.trim() || meeting.opening.name };
  const [theirs, own] = [offering.name, opening.name];
  const isNew = !own && !hasPlayed(opening);
  const areTwo = haveMet || (!!theirs && !!own && sameName(theirs) !== sameName(own));
  // What cannot be undone is not urged on somebody who may be another person.
  const isLikelyOne = !areTwo && (isNew || !theirs || !!own);
  // A link may have been opened by mistake, but a passkey is its owner's.
  const isLikelyStray = areTwo && !isPasskey;

  async function merge() {
    await moveOldPads();
    // A browser that has been signed out must not bring along what it had.
    await keepNow().catch(() => {});
    const name = await call("devices.merge", { secret });
    listenAfresh();
    await keepNow().catch(() => {});
    if (name) rename({ name });
    arrive();
  }
  async function switchOver() {
    await becomeAnother(() => call("devices.switch", { secret, name: own }));
    if (hasPlayed(opening)) save("shared-browser", { is: true });
    arrive();
  }
  const choice = (label: string, note: string, act: () => Promise<void>, isFirst = false) => (
    <div class="device-choice">
      <Button
        label={label}
        look={isFirst ? "primary large" : ""}
        aria-busy={isBusy}
        onClick={() => attempt(act)}
      />
      <p class="quiet">{note}</p>
    </div>
  );
  const stay = choice(
    own ? t("devices-stay-as", { name: own }) : t("devices-stay"),
    t("devices-stay-note"),
    async () => goHome(),
    isLikelyStray,
  );
  const together = choice(
    isNew ? t("devices-use-here") : t("devices-merge"),
    t(isLikelyOne ? "devices-merge-note" : "devices-merge-warning"),
    merge,
    isLikelyOne,
  );
  const instead = choice(
    theirs ? t("devices-switch-to", { name: theirs }) : t("devices-switch"),
    t("devices-switch-note"),
    switchOver,
    !isLikelyOne && !isLikelyStray,
  );
  return (
    <section class="panel stack">
      <div class="both-people">
        <Who
          person={offering}
          where={t(isPasskey ? "devices-passkey-is-from" : "devices-link-is-from")}
        />
        <Who person={opening} where={t("devices-browser-is")} />
      </div>
      {haveMet && <p>{t("devices-have-met")}</p>}
      <Alert text={error} />
      {isLikelyOne ? together : isLikelyStray && stay}
      {instead}
      {!isLikelyStray && stay}
      {!isLikelyOne && !haveMet && together}
    </section>
  );
}

export function OpenedLink({ secret }: { secret?: string }) {
  const { data: meeting, error: refusal } = useCall("devices.meet", secret ? { secret } : null);
  const error = secret ? refusal : t(NOT_A_LINK);
  const isAsking = secret && meeting && !meeting.is_same;
  return (
    <Page title={t("devices-is-this-you")} lead={t("devices-what-it-does")}>
      {isAsking && <Choices secret={secret} meeting={meeting} />}
      {(error || meeting?.is_same) && (
        <section class="panel stack">
          <Alert text={error} />
          {!error && <p>{t("devices-own-link")}</p>}
          <Button label={t("devices-start-again")} href="/device" />
        </section>
      )}
    </Page>
  );
}

export const ShownPasskey = (offered: Offered) => (
  <Page title={t("devices-is-this-you")} lead={t("devices-played-here")}>
    <Choices {...offered} isPasskey />
  </Page>
);

export function SwitchBack() {
  const [{ name }] = useName();
  const people = Object.entries(useCall("devices.set_aside", {}).data ?? {});
  const { attempt, isBusy, error } = useAttempt();
  if (!people.length) return null;
  const back = (person: string) =>
    attempt(() => becomeAnother(() => call("devices.switch_back", { person, name })).then(goHome));
  return (
    <Panel title={name ? t("devices-playing-as", { name }) : t("devices-another-player")}>
      {people.map(([id, person]) => (
        <div key={id} class="both-people">
          <Who person={person} where={t("devices-also-here")} />
          <Button
            label={
              person.name ? t("devices-switch-to", { name: person.name }) : t("devices-switch-back")
            }
            aria-busy={isBusy}
            onClick={() => back(id)}
          />
        </div>
      ))}
      <Alert text={error} />
    </Panel>
  );
}
