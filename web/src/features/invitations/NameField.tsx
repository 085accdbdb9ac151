import { useEffect } from "preact/hooks";
import { useStored } from "../../lib/storage";
import { useHasLasted } from "../../lib/timing";
import { t } from "../../lib/words";
import { TextField } from "../../ui/Fields";

/** In milliseconds. */
const TYPING_PAUSE = 600;

export const useName = () => useStored("me", { name: "" });

const complain = (words: string) => (event: Event) =>
  (event.currentTarget as HTMLInputElement).setCustomValidity(words);

/** `onEnter` takes the place of submitting the form. */
export function NameField({ onEnter }: { onEnter?: (field: HTMLInputElement) => void }) {
  const [{ name }, update] = useName();
  return (
    <TextField
      label={t("invitation-your-name")}
      required
      // The browser's own words would not say why, and might be in another language.
      onInvalid={complain(t("invitation-name-first"))}
      onInputCapture={complain("")}
      onBlur={complain("")}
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

/** `onSettled` is told once typing has paused or ended. */
export function OptionalName({ onSettled }: { onSettled?: (name: string) => void }) {
  const [{ name }, update] = useName();
  const hasPaused = useHasLasted(name, TYPING_PAUSE);
  useEffect(() => void (hasPaused && onSettled?.(name)), [hasPaused]);
  return (
    <TextField
      label={t("invitation-name-optional")}
      maxLength={20}
      autocomplete="nickname"
      value={name}
      onBlur={() => onSettled?.(name)}
      onText={(typed) => update({ name: typed })}
    />
  );
}
