import { useStored } from "../../lib/storage";
import { TextField } from "../../ui/Fields";

export const useName = () => useStored("me", { name: "" });

export function NameField() {
  const [{ name }, update] = useName();
  return (
    <TextField
      label="Your name"
      required
      maxLength={20}
      autocomplete="nickname"
      value={name}
      onText={(typed) => update({ name: typed })}
    />
  );
}
