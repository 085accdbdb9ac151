import { useState } from "preact/hooks";
import { backend } from "#backend";
import { useName } from "../../features/invitations/NameField";
import { SharedLink } from "../../features/invitations/SharedLink";
import { keepNow } from "../../features/sync/keeping";
import { api, messageOf } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import { deviceSecretIn } from "../../lib/router/links";
import { navigate } from "../../lib/router/router";
import type { DeviceLink } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Field } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { Backup } from "./Backup";
import { NOT_A_LINK, OpenedLink, SwitchBack } from "./Switching";

function Offer() {
  const [{ name }] = useName();
  const [link, setLink] = useState<DeviceLink>();
  const [error, setError] = useState<string>();
  const offer = () => {
    setError(undefined);
    keepNow()
      .then(() => api<DeviceLink>("devices/offer", { name }))
      .then(setLink, (why) => setError(messageOf(why)));
  };
  return (
    <section class="panel stack">
      <h2>Take your games from here</h2>
      <p>Whoever opens your private link can play as you, so keep it to yourself.</p>
      <Alert text={error} />
      {link ? (
        <SharedLink label="Open this on your other device" link={link}>
          <p class="quiet">It works once, within {link.minutes} minutes.</p>
        </SharedLink>
      ) : (
        <button type="button" class="button primary large" onClick={offer}>
          Make my private link
        </button>
      )}
    </section>
  );
}

function Paste() {
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<string>();
  function open() {
    const secret = deviceSecretIn(pasted);
    if (secret) navigate(`/device#${secret}`);
    else setError(NOT_A_LINK);
  }
  return (
    <Form class="panel stack" onSubmit={open}>
      <h2>Bring your games here</h2>
      <Field label="Paste the link from your other device">
        <input
          required
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </Field>
      <Alert text={error} />
      <button type="submit" class="button">
        Open the link
      </button>
    </Form>
  );
}

export function BackupPage() {
  const [opened, setOpened] = useState(location.hash);
  // A link that differs only after its # does not load the page again.
  useEvent(window, "popstate", () => setOpened(location.hash));
  if (!backend.isShared) {
    return (
      <Page title="Keep your games safe" lead="They are kept in this browser, and nowhere else.">
        <Backup />
      </Page>
    );
  }
  if (opened) return <OpenedLink key={opened} secret={deviceSecretIn(opened)} />;
  return (
    <Page
      title="Backup and other devices"
      lead="Your games, score pads, progress and settings come with you."
    >
      <SwitchBack />
      <Offer />
      <Paste />
      <Backup />
    </Page>
  );
}
