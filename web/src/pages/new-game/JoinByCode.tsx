import { useState } from "preact/hooks";
import { call, messageOf } from "../../lib/backend/api";
import { tableCodesIn } from "../../lib/router/links";
import { goToTable } from "../../lib/router/router";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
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
        return await goToTable(call("tables.visit", { code }));
      } catch (failure) {
        trouble = messageOf(failure);
      }
    }
    setError(trouble);
  }
  return (
    <Form class="mat-plain stack join-by-code" onSubmit={join}>
      <div class="with-button">
        <TextField
          label="Have a table’s code?"
          required
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          placeholder="Code or link"
          value={text}
          onText={(typed) => {
            setText(typed);
            setError(undefined);
          }}
        />
        <Button label="Join" type="submit" />
      </div>
      <Alert text={error} />
    </Form>
  );
}
