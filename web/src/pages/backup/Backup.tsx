import { useState } from "preact/hooks";
import { download } from "../../lib/download";
import { Refusal, type Saying, say, sayingOf, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Page";
import { MOST_BYTES, type Outcome, readBackup, writeBackup } from "./file";
import { SECTIONS } from "./sections";
import "./backup.css";

interface State extends Partial<Outcome> {
  isBusy?: boolean;
  isBack?: boolean;
  leftOut?: Saying[];
}

export function Backup() {
  const [state, setState] = useState<State>({});
  const tell = (progress: Saying) => setState({ words: [progress], isBusy: true });
  const run = (work: Promise<typeof state>) =>
    work.then(setState, (error) => setState({ problems: [sayingOf(error)] }));

  async function saveFile() {
    tell(say("backup-saving"));
    const { text, words, problems } = await writeBackup(SECTIONS, tell);
    const name = `ginrummy-backup-${new Date().toISOString().slice(0, 10)}.json`;
    download({ name, text });
    return { words: [say("backup-saved", { file: name, contents: words })], leftOut: problems };
  }

  async function restoreFile(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    if (!file) return {};
    if (file.size > MOST_BYTES)
      throw new Refusal(say("backup-too-large", { megabytes: MOST_BYTES / 1e6 }));
    tell(say("backup-reading"));
    const outcome = await readBackup(await file.text(), SECTIONS, tell);
    return { ...outcome, isBack: outcome.words.length > 0 };
  }

  return (
    <Panel title={t("backup-file")}>
      <p>{t("backup-about")}</p>
      <div class="row fill">
        <Button
          label={t("backup-save")}
          look="primary"
          disabled={state.isBusy}
          onClick={() => run(saveFile())}
        />
        <label class="button covered file-button">
          {t("backup-restore")}
          <input
            type="file"
            disabled={state.isBusy}
            onChange={(event) => run(restoreFile(event.currentTarget))}
          />
        </label>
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
