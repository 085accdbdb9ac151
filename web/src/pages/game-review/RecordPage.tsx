import { useState } from "preact/hooks";
import { call } from "../../lib/backend/api";
import { here, useInnerScreen } from "../../lib/router/router";
import { useAttempt } from "../../lib/useAttempt";
import { Refusal, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { OpenedFile } from "./OpenedFile";

const LARGEST_FILE = 90_000;
// Not for players: a game file is written alike in every language.
const oneSide = (me: string, them: string) => `ginrummy record 1
rules: standard
player 1: ${me}
player 2: ${them}

round 1: dealer 2
hand 1: A23S 456H 9C 9D 3D KD
hand 2: unknown
upcard: KS
1: pass
2: pass
1: draw 9H, discard KD
2: draw, discard QC
1: draw 2C, knock 3D
result: knock, 1 scores 31

end`;

/** Asks for a game file. The browser's history keeps it, so that Back and a reload both find it. */
export function RecordPage() {
  const [text, setText] = useState("");
  const upload = useInnerScreen<string>("file");
  const { attempt, error } = useAttempt();

  async function read(blob: Blob) {
    if (blob.size > LARGEST_FILE) {
      throw new Refusal(say("review-file-too-large", { size: LARGEST_FILE / 1000 }));
    }
    const { path } = here();
    // As bytes, so that the application can work out their encoding.
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const file = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    // A fault is shown here, beside the text that can mend it.
    await call("analysis.read_record", { file });
    if (here().path === path) upload.open(file);
  }

  const choose = (file?: File) => file && attempt(() => read(file));
  const example = () =>
    setText(oneSide(t("review-file-example-me"), t("review-file-example-them")));

  if (upload.shown) return <OpenedFile file={upload.shown} onClose={upload.close} />;
  return (
    <Page title={t("review-file-title")} lead={t("review-file-lead")}>
      <Form class="panel stack" onSubmit={() => attempt(() => read(new Blob([text])))}>
        <Field label={t("review-file-choose")}>
          <input type="file" onChange={(event) => choose(event.currentTarget.files?.[0])} />
        </Field>
        {!text && <Alert text={error} />}
        <Field label={t("review-file-paste")}>
          <textarea
            rows={text ? 12 : 4}
            required
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        {text && <Alert text={error} />}
        <Button label={t("review-file-read")} type="submit" look="primary" />
        {!text && (
          <p class="row quiet">
            {t("review-file-elsewhere")}{" "}
            <Button label={t("review-file-example")} onClick={example} />
          </p>
        )}
      </Form>
    </Page>
  );
}
