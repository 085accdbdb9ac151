import { useState } from "preact/hooks";
import { backend } from "#backend";
import { useName } from "../../features/invitations/NameField";
import { SharedLink } from "../../features/invitations/SharedLink";
import { keepNow } from "../../features/sync/keeping";
import { call } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import { deviceSecretIn } from "../../lib/router/links";
import { navigate } from "../../lib/router/router";
import { useAttempt } from "../../lib/useAttempt";
import type { DeviceLink } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { Page, Panel } from "../../ui/Page";
import { Backup } from "./Backup";
import { NOT_A_LINK, OpenedLink, SwitchBack } from "./Switching";

function Offer() {
  const [{ name }] = useName();
  const [link, setLink] = useState<DeviceLink>();
  const { attempt, error } = useAttempt();
  const offer = () =>
    attempt(() => keepNow().then(() => call("devices.offer", { name }).then(setLink)));
  return (
    <Panel title={t("devices-offer")}>
      <p>{t("devices-offer-warning")}</p>
      <Alert text={error} />
      {link ? (
        <SharedLink label={t("devices-open-there")} link={link}>
          <p class="quiet">{t("devices-link-lasts", { minutes: link.minutes })}</p>
        </SharedLink>
      ) : (
        <Button label={t("devices-make-link")} look="primary large" onClick={offer} />
      )}
    </Panel>
  );
}

function Paste() {
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<string>();
  function open() {
    const secret = deviceSecretIn(pasted);
    if (secret) navigate(`/device#${secret}`);
    else setError(t(NOT_A_LINK));
  }
  return (
    <Form class="panel stack" onSubmit={open}>
      <h2>{t("devices-bring")}</h2>
      <TextField
        label={t("devices-paste")}
        required
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        value={pasted}
        onText={setPasted}
      />
      <Alert text={error} />
      <Button label={t("devices-open-link")} type="submit" />
    </Form>
  );
}

export function BackupPage() {
  const [opened, setOpened] = useState(location.hash);
  // A link that differs only after its # does not load the page again.
  useEvent(window, "popstate", () => setOpened(location.hash));
  if (!backend.isShared) {
    return (
      <Page title={t("backup-title-alone")} lead={t("backup-lead-alone")}>
        <Backup />
      </Page>
    );
  }
  if (opened) return <OpenedLink key={opened} secret={deviceSecretIn(opened)} />;
  return (
    <Page title={t("backup-title")} lead={t("backup-lead")}>
      <SwitchBack />
      <Offer />
      <Paste />
      <Backup />
    </Page>
  );
}
