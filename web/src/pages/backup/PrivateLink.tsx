import { useState } from "preact/hooks";
import { useName } from "../../features/invitations/NameField";
import { SharedLink } from "../../features/invitations/SharedLink";
import { keepNow } from "../../features/sync/keeping";
import { call } from "../../lib/backend/api";
import { deviceSecretIn } from "../../lib/router/links";
import { navigate } from "../../lib/router/router";
import { useAttempt } from "../../lib/useAttempt";
import type { DeviceLink } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { Panel } from "../../ui/Page";
import { NOT_A_LINK } from "./Switching";

function Offer() {
  const [{ name }] = useName();
  const [link, setLink] = useState<DeviceLink>();
  const { attempt, error } = useAttempt();
  const offer = () =>
    attempt(() => keepNow().then(() => call("devices.offer", { name }).then(setLink)));
  return (
    <>
      <p>{t("devices-offer-warning")}</p>
      <Alert text={error} />
      {link ? (
        <SharedLink label={t("devices-open-there")} link={link}>
          <p class="quiet">{t("devices-link-lasts", { minutes: link.minutes })}</p>
        </SharedLink>
      ) : (
        <Button label={t("devices-make-link")} look="primary" onClick={offer} />
      )}
    </>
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
    <Form class="stack tight paste-link" onSubmit={open}>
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

export const PrivateLink = () => (
  <Panel title={t("devices-title")}>
    <Offer />
    <Paste />
  </Panel>
);
