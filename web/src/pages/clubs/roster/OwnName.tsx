import { useState } from "preact/hooks";
import { useName } from "../../../features/invitations/NameField";
import { expectNews } from "../../../features/news/news";
import { navigate } from "../../../lib/router/router";
import { save } from "../../../lib/storage";
import { t } from "../../../lib/words";
import { TextField } from "../../../ui/Fields";
import { addressOf } from "../club";
import { MOST_NAME_LENGTH } from "./listed";

const MOST_AT_A_TABLE = 20;

/** The name that somebody would have in a club. It starts as the one that they play under. */
export function useOwnName() {
  const [stored, update] = useName();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? stored.name;
  const field = (
    <TextField
      label={t("invitation-your-name")}
      maxLength={MOST_NAME_LENGTH}
      autocapitalize="words"
      autocomplete="name"
      value={name}
      onText={setTyped}
    />
  );
  const remember = () => stored.name || name.length > MOST_AT_A_TABLE || update({ name });
  return { name, field, remember };
}

/** For somebody who has just become a member. */
export function walkIn(id: string, { replace = true } = {}) {
  // Home need not ask a member whether they have played on another device.
  save("signed-in", { is: true });
  expectNews();
  navigate(addressOf({ id }), { replace });
}
