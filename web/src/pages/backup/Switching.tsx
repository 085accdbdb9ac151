// Opening a private link, which may be somebody else's, and going back to who one was.

import { useName } from "../../features/invitations/NameField";
import { becomeAnother, keepNow } from "../../features/sync/keeping";
import { moveOldPads } from "../../features/sync/oldPads";
import { call, useCall } from "../../lib/backend/api";
import { navigate } from "../../lib/router/router";
import { plural, sameName } from "../../lib/text";
import { useAttempt } from "../../lib/useAttempt";
import type { Meeting, Person } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Page, Panel } from "../../ui/Page";
import "./switching.css";

export const NOT_A_LINK =
  "That is not a whole private link. Copy all of it again, or make a new one.";

const goHome = () => navigate("/", { replace: true });

function Who({ person, where }: { person: Person; where: string }) {
  const { name, games, pads } = person;
  const owned = [games && plural(games, "game"), pads && plural(pads, "score pad")];
  return (
    <div class="abreast who">
      <Face name={name ?? "?"} />
      <p>
        <small>{where}</small>
        <b>
          <bdi>{name ?? "No name yet"}</bdi>
        </b>
        <span>{owned.filter(Boolean).join(", ") || "No games"}</span>
      </p>
    </div>
  );
}

function Choices({ secret, meeting }: { secret: string; meeting: Meeting }) {
  const [{ name: typed }, rename] = useName();
  const { attempt, isBusy, error } = useAttempt();
  const { offering, have_met: haveMet } = meeting;
  const opening = { ...meeting.opening, name: typed.trim() || meeting.opening.name };
  const [theirs, own] = [offering.name, opening.name];
  const isNew = !own && !opening.games && !opening.pads;
  const areTwo = haveMet || (!!theirs && !!own && sameName(theirs) !== sameName(own));
  // What cannot be undone is not urged on somebody who may be another person.
  const isLikelyOne = !areTwo && (isNew || !theirs || !!own);

  async function merge() {
    await moveOldPads();
    const name = await call("devices.merge", { secret });
    await keepNow().catch(() => {});
    if (name) rename({ name });
  }
  const switchOver = () => becomeAnother(() => call("devices.switch", { secret, name: own }));
  const choice = (label: string, note: string, act: () => Promise<void>, isFirst = false) => (
    <div class="device-choice">
      <Button
        label={label}
        look={isFirst ? "primary large" : ""}
        aria-busy={isBusy}
        onClick={() => attempt(() => act().then(goHome))}
      />
      <p class="quiet">{note}</p>
    </div>
  );
  const stay = choice(
    own ? `Stay as ${own}` : "Leave things as they are",
    "Nothing changes.",
    async () => {},
    areTwo,
  );
  const together = choice(
    isNew ? "That’s me: use my games here" : "Both are me: put the games together",
    `The two devices then share everything, for good.${isLikelyOne ? "" : ` Not if ${theirs} is somebody else.`}`,
    merge,
    isLikelyOne,
  );
  return (
    <section class="panel stack">
      <div class="both-people">
        <Who person={offering} where="The link is from" />
        <Who person={opening} where="This browser is" />
      </div>
      {haveMet && <p>You have sat at one table together, so your games can’t be put together.</p>}
      <Alert text={error} />
      {areTwo ? stay : together}
      {choice(
        theirs ? `Switch to ${theirs}` : "Switch to the link’s player",
        "Nothing is mixed, and you can switch back under Backup, at the foot of a page.",
        switchOver,
      )}
      {areTwo ? !haveMet && together : stay}
    </section>
  );
}

export function OpenedLink({ secret }: { secret?: string }) {
  const { data: meeting, error: refusal } = useCall("devices.meet", secret ? { secret } : null);
  const error = secret ? refusal : NOT_A_LINK;
  const isAsking = secret && meeting && !meeting.is_same;
  return (
    <Page title="Is this you?" lead="A private link lets this browser play as whoever made it.">
      {isAsking && <Choices secret={secret} meeting={meeting} />}
      {(error || meeting?.is_same) && (
        <section class="panel stack">
          <Alert text={error} />
          {!error && <p>This link is your own, and this browser has your games already.</p>}
          <Button label="Start again" href="/device" />
        </section>
      )}
    </Page>
  );
}

export function SwitchBack() {
  const [{ name }] = useName();
  const people = Object.entries(useCall("devices.set_aside", {}).data ?? {});
  const { attempt, isBusy, error } = useAttempt();
  if (!people.length) return null;
  const back = (person: string) =>
    attempt(() => becomeAnother(() => call("devices.switch_back", { person, name })).then(goHome));
  return (
    <Panel title={name ? `You are playing as ${name}` : "This browser has another player"}>
      {people.map(([id, person]) => (
        <div key={id} class="both-people">
          <Who person={person} where="Also in this browser" />
          <Button
            label={`Switch ${person.name ? `to ${person.name}` : "back"}`}
            aria-busy={isBusy}
            onClick={() => back(id)}
          />
        </div>
      ))}
      <Alert text={error} />
    </Panel>
  );
}
