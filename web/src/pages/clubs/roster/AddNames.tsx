import { useState } from "preact/hooks";
import { FileButton } from "../../../features/backup/FileButton";
import { call } from "../../../lib/backend/api";
import { useAttempt } from "../../../lib/useAttempt";
import type { NameList } from "../../../lib/wire";
import { Refusal, say, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/Fields";
import { Form } from "../../../ui/Form";
import { LinkRow } from "../../../ui/LinkRow";
import type { ClubProps } from "../club";
import { CheckNames } from "./CheckNames";
import { samplesOf } from "./listed";
import "./add-names.css";

/** `roster/name_lists.py` holds the limit. */
const MOST_KILOBYTES = 200;

interface Props extends ClubProps {
  onAdded: (members: number[]) => unknown;
  onClose: () => void;
}

/** By club. A dialog that is closed by mistake loses nothing. */
const drafts = new Map<string, string>();

const inBase64 = async (file: File) =>
  btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (n) => String.fromCharCode(n)).join(""),
  );

function Typing({ club, onRead }: ClubProps & { onRead: (list: NameList) => void }) {
  const [text, setText] = useState(drafts.get(club.id) ?? "");
  const { attempt, isBusy, error } = useAttempt();
  const read = (list: string | File) =>
    attempt(async () => {
      if (new Blob([list]).size > 1000 * MOST_KILOBYTES) {
        throw new Refusal(say("members-list-too-large", { most: MOST_KILOBYTES }));
      }
      const isFile = list instanceof File;
      const sent = { club: club.id, text: isFile ? await inBase64(list) : list, is_file: isFile };
      onRead(await call("members.read", sent));
    });
  return (
    <Form class="stack tight" onSubmit={() => read(text)}>
      <Field label={t("members-add-lead")}>
        <textarea
          class="name-lines"
          data-first
          rows={6}
          autocapitalize="words"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          placeholder={t("members-add-example")}
          value={text}
          onInput={({ currentTarget: { value } }) => {
            drafts.set(club.id, value);
            setText(value);
          }}
        />
      </Field>
      <p class="quiet small-note">{t("members-add-note")}</p>
      <Alert text={error} />
      <div class="row fill">
        <FileButton label={t("members-add-file")} onFile={read} />
        <Button label={t("common-next")} type="submit" look="primary" aria-busy={isBusy} />
      </div>
    </Form>
  );
}

interface ReadingsProps {
  readings: string[][];
  onChosen: (names: string[]) => void;
  onBack: () => void;
}

function Readings({ readings, onChosen, onBack }: ReadingsProps) {
  const samples = samplesOf(readings);
  return (
    <>
      <div>
        {readings.map((names, at) => (
          <LinkRow
            key={names}
            title={samples[at]?.map((name, place) => (
              <bdi key={place} class="name-chip">
                {name}
              </bdi>
            ))}
            note={t("members-reading", { count: names.length })}
            onClick={() => onChosen(names)}
          />
        ))}
      </div>
      <div class="row fill">
        <Button label={t("common-back")} onClick={onBack} />
      </div>
    </>
  );
}

/** A dialog for typing or pasting names. `onAdded` also gets those who were members already. */
export function AddNames({ club, onAdded, onClose }: Props) {
  const [list, setList] = useState<NameList>();
  const [chosen, setChosen] = useState<string[]>();
  const names = list?.readings.length === 1 ? list.readings[0] : chosen;
  async function finish(members: number[]) {
    drafts.delete(club.id);
    await onAdded(members);
    onClose();
  }
  const title = list ? t(names ? "members-check" : "members-which") : t("members-add");
  return (
    <Dialog title={title} onClose={onClose} staysOpen>
      {!list && <Typing club={club} onRead={setList} />}
      {list && !names && (
        <Readings readings={list.readings} onChosen={setChosen} onBack={() => setList(undefined)} />
      )}
      {list && names && (
        <CheckNames
          club={club}
          names={names}
          leftOut={list.leftOut}
          onAdded={finish}
          onBack={() => (chosen ? setChosen(undefined) : setList(undefined))}
        />
      )}
    </Dialog>
  );
}
