import { useStored } from "../../lib/storage";
import { t } from "../../lib/words";
import { TextField } from "../../ui/Fields";

export const useName = () => useStored("me", { name: "" });

/** `onEnter` takes the place of submitting the form. */
export function NameField({ onEnter }: { onEnter?: (field: HTMLInputElement) => void }) {
  const [{ name }, update] = useName();
  return (
    <TextField
      label={t("invitation-your-name")}
      required
      maxLength={20}
      autocomplete="nickname"
      value={name}
      onKeyDown={(event) => {
        if (!onEnter || event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        onEnter(event.currentTarget);
      }}
      onText={(typed) => update({ name: typed })}
    />
  );
}
