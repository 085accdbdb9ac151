import { useStored } from "../../lib/storage";
import { Field } from "../../ui/Fields";

export const useName = () => useStored("me", { name: "" });

export function NameField() {
  const [{ name }, update] = useName();
  return (
    <Field label="Your name">
      <input
        required
        maxLength={20}
        autocomplete="nickname"
        value={name}
        onInput={(event) => update({ name: event.currentTarget.value })}
      />
    </Field>
  );
}
