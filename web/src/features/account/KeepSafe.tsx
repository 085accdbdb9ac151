import { useState } from "preact/hooks";
import { call } from "../../lib/backend/api";
import { useAttempt } from "../../lib/useAttempt";
import type { OwnPasskey } from "../../lib/wire";
import { dated, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Panel } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { useName } from "../invitations/NameField";
import { keepNow } from "../sync/keeping";
import { Item } from "./Item";
import { makePasskey } from "./passkeys";

interface Props {
  passkeys: OwnPasskey[];
  onChange: () => Promise<unknown>;
  signIn: () => Promise<unknown>;
}

export function KeepSafe({ passkeys, onChange, signIn }: Props) {
  const [{ name }] = useName();
  const [removing, setRemoving] = useState<string>();
  const { attempt, isBusy, error } = useAttempt();
  const isSafe = passkeys.length > 0;
  const make = () =>
    attempt(async () => {
      await makePasskey(name);
      await keepNow().catch(() => {});
      await onChange();
    });
  return (
    <Panel title={t(isSafe ? "account-safe" : "account-keep-safe")}>
      <div role="status">
        {isSafe ? <Words as="p" id="account-safe-how" /> : <p>{t("account-passkey-is")}</p>}
      </div>
      {isSafe && (
        <ul class="own-items">
          {passkeys.map(({ id, system, madeAt }) => (
            <Item
              key={id}
              picture="key"
              title={t("account-passkey")}
              notes={[
                t("account-system", { system }),
                t("account-passkey-made", {
                  date: dated(new Date(madeAt * 1000), { dateStyle: "medium" }),
                }),
              ]}
            >
              <Button label={t("account-remove")} look="bare" onClick={() => setRemoving(id)} />
            </Item>
          ))}
        </ul>
      )}
      <Button
        label={t(isSafe ? "account-make-another" : "account-make")}
        look={isSafe ? "" : "primary large"}
        aria-busy={isBusy}
        onClick={make}
      />
      <div class="row apart sign-in">
        <p>{t(isSafe ? "account-not-you" : "account-have-one")}</p>
        <Button label={t("account-sign-in")} aria-busy={isBusy} onClick={() => attempt(signIn)} />
      </div>
      <Alert text={error} />
      {removing && (
        <Confirm
          weight="grave"
          question={t("account-remove-title")}
          label={t("account-remove-it")}
          keep={t("account-keep-it")}
          onSure={() => call("passkeys.remove", { id: removing }).then(onChange)}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t("account-remove-why")}</p>
          {passkeys.length === 1 && <p class="caution">{t("account-remove-last")}</p>}
        </Confirm>
      )}
    </Panel>
  );
}
