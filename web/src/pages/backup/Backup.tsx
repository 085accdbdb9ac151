import { useState } from "preact/hooks";
import { backend } from "#backend";
import { saveFile, textOf } from "../../features/backup/disk";
import { FileButton } from "../../features/backup/FileButton";
import { type Outcome, readBackup, writeBackup } from "../../features/backup/file";
import { SECTIONS } from "../../features/backup/sections";
import { useArrival } from "../../features/moving/Arrival";
import { useCall } from "../../lib/backend/api";
import { type Saying, say, sayingOf, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Page";

interface State extends Partial<Outcome> {
  isBusy?: boolean;
  isBack?: boolean;
  leftOut?: Saying[];
}

export function Backup() {
  useArrival();
  const { data: clubs } = useCall("clubs.listed", backend.isShared ? {} : null);
  const [state, setState] = useState<State>({});
  const tell = (progress: Saying) => setState({ words: [progress], isBusy: true });
  const run = (work: Promise<typeof state>) =>
    work.then(setState, (error) => setState({ problems: [sayingOf(error)] }));

  async function save() {
    tell(say("backup-saving"));
    const made = await writeBackup(SECTIONS, tell);
    return { words: [saveFile(made)], leftOut: made.problems };
  }

  async function restore(file: File) {
    tell(say("backup-reading"));
    const outcome = await readBackup(await textOf(file), SECTIONS, tell);
    return { ...outcome, isBack: outcome.words.length > 0 };
  }

  return (
    <Panel title={t("backup-file")}>
      <p>{t("backup-about")}</p>
      {!!clubs?.length && <p>{t("account-backup-no-clubs")}</p>}
      <div class="row fill">
        <Button
          label={t("backup-save")}
          look="primary"
          disabled={state.isBusy}
          onClick={() => run(save())}
        />
        <FileButton
          label={t("backup-restore")}
          disabled={state.isBusy}
          onFile={(file) => run(restore(file))}
        />
      </div>
      <p role="status" class="backup-status">
        {t(state.words ?? [])}
      </p>
      {state.isBack && (
        <p class="row">
          <a href="/">{t("backup-see-open")}</a>
          <a href="/history">{t("backup-see-finished")}</a>
          <a href="/score">{t("backup-see-pads")}</a>
        </p>
      )}
      {!!state.leftOut?.length && (
        <div class="caution" role="status">
          <b>{t("backup-leaves-out")}</b>
          <ul class="bullets">
            {state.leftOut.map((words) => (
              <li key={words.id}>{t(words)}</li>
            ))}
          </ul>
        </div>
      )}
      <Alert text={t(state.problems ?? [])} />
    </Panel>
  );
}
