import { useState } from "preact/hooks";
import { call } from "../../lib/backend/api";
import { when } from "../../lib/days";
import type { Account, OwnDevice } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Panel } from "../../ui/Page";
import { keepNow } from "../sync/keeping";
import { Item } from "./Item";

interface Props {
  account: Account;
  onSignedOut: (isHere: boolean) => Promise<unknown>;
}

/** With no other device and no passkey, signing out would lose everything, and is not offered. */
export function DeviceList({ account: { here, elsewhere, passkeys }, onSignedOut }: Props) {
  const [leaving, setLeaving] = useState<OwnDevice>();
  if (!elsewhere.length && !passkeys.length) return null;
  const isHere = leaving?.id === here.id;

  async function signOut({ id }: OwnDevice) {
    // What only this browser has would be dropped.
    if (isHere) await keepNow().catch(() => {});
    await call("account.sign_out", { device: id });
    await onSignedOut(isHere);
  }
  function noteOf({ id, seenAt }: OwnDevice) {
    if (id === here.id) return t("account-this-device");
    return seenAt ? t("account-last-used", { when: when(seenAt) }) : t("account-not-used-lately");
  }
  const described = (device: OwnDevice) => {
    const { system, browser } = device;
    const notes = [t("account-browser", { browser }), noteOf(device)];
    return { picture: system, title: t("account-system", { system }), notes };
  };
  const ifHere = t(
    passkeys.length ? "account-sign-out-here-passkey" : "account-sign-out-here-others",
  );
  return (
    <Panel title={t("account-devices")}>
      <ul class="own-items">
        {[here, ...elsewhere].map((device) => (
          <Item key={device.id} {...described(device)}>
            <Button label={t("account-sign-out")} look="bare" onClick={() => setLeaving(device)} />
          </Item>
        ))}
      </ul>
      {leaving && (
        <Confirm
          weight="grave"
          question={t(isHere ? "account-sign-out-here-title" : "account-sign-out-title")}
          label={t("account-sign-out")}
          onSure={() => signOut(leaving)}
          onClose={() => setLeaving(undefined)}
        >
          {!isHere && (
            <ul class="own-items">
              <Item {...described(leaving)} />
            </ul>
          )}
          <p>{isHere ? ifHere : t("account-sign-out-why")}</p>
        </Confirm>
      )}
    </Panel>
  );
}
