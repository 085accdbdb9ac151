import { useState } from "preact/hooks";
import { saveFile } from "../../features/backup/disk";
import { writeBackup } from "../../features/backup/file";
import { SECTIONS } from "../../features/backup/sections";
import { call, useCall } from "../../lib/backend/api";
import { useAttempt } from "../../lib/useAttempt";
import { Refusal, type Saying, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";

interface Props {
  /** This device's id. */
  device: string;
  onDeleted: () => Promise<unknown>;
}

function BackUpFirst() {
  const [status, setStatus] = useState<Saying[]>([]);
  const { attempt, isBusy, error } = useAttempt();
  async function save() {
    const made = await writeBackup(SECTIONS, (progress) => setStatus([progress]));
    const { problems } = made;
    setStatus([
      saveFile(made),
      ...(problems.length ? [say("backup-leaves-out"), ...problems] : []),
    ]);
  }
  return (
    <>
      <Button label={t("account-delete-backup")} aria-busy={isBusy} onClick={() => attempt(save)} />
      {!error && status.length > 0 && (
        <p role="status" class="caution">
          {t(status)}
        </p>
      )}
      <Alert text={error} />
    </>
  );
}

function InClubs() {
  const clubs = useCall("clubs.listed", {}).data ?? [];
  if (!clubs.length) return null;
  const words = [say("account-delete-clubs", { clubs: clubs.map((club) => club.name) })];
  if (clubs.some((club) => club.isOrganiser)) words.push(say("account-delete-organiser"));
  return <p>{t(words)}</p>;
}

export function Deleting({ device, onDeleted }: Props) {
  const [isAsking, setAsking] = useState(false);
  async function erase() {
    if (!(await call("account.delete", { device }))) throw new Refusal(say("account-changed"));
    await onDeleted();
  }
  return (
    <div class="deleting">
      <Button label={t("account-delete")} look="bare" onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          weight="grave"
          question={t("account-delete-title")}
          label={t("account-delete-it")}
          keep={t("account-delete-keep")}
          onSure={erase}
          onClose={() => setAsking(false)}
        >
          <p>{t("account-delete-what")}</p>
          <p>{t("account-delete-stays")}</p>
          <InClubs />
          <BackUpFirst />
        </Confirm>
      )}
    </div>
  );
}
