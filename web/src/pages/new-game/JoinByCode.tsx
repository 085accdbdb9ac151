import { useState } from "preact/hooks";
import { api, messageOf } from "../../lib/backend/api";
import { tableCodesIn } from "../../lib/router/links";
import { navigate } from "../../lib/router/router";
import type { TableId } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Field } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import "../../ui/mat.css";

const NO_CODE =
  "A code has eight letters and digits, such as ABCD-2345, and never 0, 1, I, L or O. Check it, or paste the whole link.";

export function JoinByCode() {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  async function join() {
    let trouble = NO_CODE;
    for (const code of tableCodesIn(text)) {
      try {
        return navigate(`/t/${(await api<TableId>(`tables/${code}/visit`, {})).id}`);
      } catch (failure) {
        trouble = messageOf(failure);
      }
    }
    setError(trouble);
  }
  return (
    <Form class="mat-plain stack join-by-code" onSubmit={join}>
      <div class="with-button">
        <Field label="Have a table’s code?">
          <input
            required
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            placeholder="Code or link"
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setError(undefined);
            }}
          />
        </Field>
        <button type="submit" class="button">
          Join
        </button>
      </div>
      <Alert text={error} />
    </Form>
  );
}
