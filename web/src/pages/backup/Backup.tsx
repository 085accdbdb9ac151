import { useState } from "preact/hooks";
import { messageOf } from "../../lib/backend/api";
import { download } from "../../lib/download";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Page";
import { MOST_BYTES, type Outcome, readBackup, writeBackup } from "./file";
import { SECTIONS } from "./sections";
import "./backup.css";

interface State extends Partial<Outcome> {
  isBusy?: boolean;
  isBack?: boolean;
  leftOut?: string[];
}

export function Backup() {
  const [state, setState] = useState<State>({});
  const tell = (progress: string) => setState({ words: [progress], isBusy: true });
  const run = (work: Promise<typeof state>) =>
    work.then(setState, (error) => setState({ problems: [messageOf(error)] }));

  async function saveFile() {
    tell("Saving…");
    const { text, words, problems } = await writeBackup(SECTIONS, tell);
    const name = `ginrummy-backup-${new Date().toISOString().slice(0, 10)}.json`;
    download({ name, text });
    const holds = `It holds ${[words.slice(0, -1).join(", "), words.at(-1)].join(", and ")}.`;
    return { words: [`Look for ${name} in your downloads.`, holds], leftOut: problems };
  }

  async function restoreFile(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    if (!file) return {};
    if (file.size > MOST_BYTES) throw new Error(`A backup may be at most ${MOST_BYTES / 1e6} MB.`);
    tell("Reading…");
    const outcome = await readBackup(await file.text(), SECTIONS, tell);
    return { ...outcome, isBack: outcome.words.length > 0 };
  }

  return (
    <Panel title="A backup file">
      <p>
        One file holds your games, score pads and progress. Restore it here, or on any other device
        or ginrummy site. That adds to what is there, and doubles nothing.
      </p>
      <div class="row fill">
        <Button
          label="Save a backup"
          look="primary"
          disabled={state.isBusy}
          onClick={() => run(saveFile())}
        />
        <label class="button covered file-button">
          Restore a backup
          <input
            type="file"
            disabled={state.isBusy}
            onChange={(event) => run(restoreFile(event.currentTarget))}
          />
        </label>
      </div>
      <p role="status" class="backup-status">
        {state.words?.join(" ")}
      </p>
      {state.isBack && (
        <p>
          See your <a href="/">games in play</a>, <a href="/history">finished games</a> or{" "}
          <a href="/score">score pads</a>.
        </p>
      )}
      {!!state.leftOut?.length && (
        <div class="caution" role="status">
          <b>It leaves out:</b>
          <ul class="bullets">
            {state.leftOut.map((words) => (
              <li key={words}>{words}</li>
            ))}
          </ul>
        </div>
      )}
      <Alert text={state.problems?.join(" ")} />
    </Panel>
  );
}
