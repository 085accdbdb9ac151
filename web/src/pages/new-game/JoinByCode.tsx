import { useState } from "preact/hooks";
import { call, messageOf } from "../../lib/backend/api";
import { tableCodesIn } from "../../lib/router/links";
import { goToTable } from "../../lib/router/router";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import "../../ui/mat.css";

export function JoinByCode() {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  async function join() {
    let trouble = t("new-game-bad-code");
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
    <Form class="mat-plain stack tight friends-part" onSubmit={join}>
      <div class="with-button">
        <TextField
          label={t("new-game-code")}
          required
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          placeholder={t("new-game-code-or-link")}
          value={text}
          onText={(typed) => {
            setText(typed);
            setError(undefined);
          }}
        />
        <Button label={t("new-game-join")} type="submit" />
      </div>
      <Alert text={error} />
    </Form>
  );
}
