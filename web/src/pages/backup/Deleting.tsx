import { useState } from "preact/hooks";
import { Confirm } from "../../features/account/Confirm";
import { call } from "../../lib/backend/api";
import { Refusal, say, t } from "../../lib/words";
import { Button } from "../../ui/Button";

interface Props {
  /** This device's id. */
  device: string;
  onBackUp: () => void;
  onDeleted: () => Promise<unknown>;
}

export function Deleting({ device, onBackUp, onDeleted }: Props) {
  const [isAsking, setAsking] = useState(false);
  async function erase() {
    if (!(await call("account.delete", { device }))) throw new Refusal(say("account-changed"));
    await onDeleted();
  }
  function backUp() {
    setAsking(false);
    onBackUp();
  }
  return (
    <div class="deleting">
      <Button label={t("account-delete")} look="bare" onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={t("account-delete-title")}
          yes={t("account-delete-it")}
          no={t("account-delete-keep")}
          act={erase}
          onClose={() => setAsking(false)}
        >
          <p>{t("account-delete-what")}</p>
          <p>{t("account-delete-stays")}</p>
          <Button label={t("account-delete-backup")} onClick={backUp} />
        </Confirm>
      )}
    </div>
  );
}
