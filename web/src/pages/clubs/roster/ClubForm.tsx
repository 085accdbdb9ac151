import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { playable, useOffer } from "../../../features/rules-picker/options";
import { TableOptions } from "../../../features/rules-picker/TableOptions";
import { useAttempt } from "../../../lib/useAttempt";
import type { ClubRules } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/Fields";
import { Form } from "../../../ui/Form";

/** `access.py` holds the limit. */
const MOST_TITLE_LENGTH = 40;

interface Settings {
  name: string;
  rules: ClubRules;
}

interface Props {
  first: Settings;
  label: string;
  onSubmit: (settings: Settings) => Promise<unknown>;
  children?: ComponentChildren;
}

/** A club's name and house rules. */
export function ClubForm({ first, label, onSubmit, children }: Props) {
  const [name, setName] = useState(first.name);
  const [rules, setRules] = useState(first.rules);
  const { data: offer } = useOffer();
  const { attempt, isBusy, error } = useAttempt();
  const form = useId();
  const picked = offer && playable(offer, rules);
  const submit = () => attempt(() => onSubmit({ name, rules: picked?.choice ?? rules }));
  // The rules have a form of their own, which cannot be inside this one.
  return (
    <div class="stack tight club-form">
      <Form id={form} class="stack tight" onSubmit={submit}>
        <TextField
          label={t("join-club-name")}
          placeholder={t("join-club-example")}
          maxLength={MOST_TITLE_LENGTH}
          autocapitalize="words"
          autocomplete="off"
          value={name}
          onText={setName}
        />
        {children}
      </Form>
      <div class="club-rules">
        {picked && <TableOptions choice={picked.choice} usual={picked.usual} onChange={setRules} />}
      </div>
      <Alert text={error} />
      <Button label={label} type="submit" form={form} look="primary large" aria-busy={isBusy} />
    </div>
  );
}
