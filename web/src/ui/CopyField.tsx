import { useRef } from "preact/hooks";
import { t } from "../lib/words";
import { CopyButtons } from "./CopyButtons";
import { Field } from "./Fields";

/** A link to pass on. */
export function CopyField({ label, url }: { label: string; url: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div class="stack copy-field">
      <Field label={label}>
        <input ref={input} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <CopyButtons
        field={input}
        text={url}
        shared={{ title: t("common-game-name"), url }}
        label={t("common-copy-link")}
        byHand={t("common-copy-link-by-hand")}
      />
    </div>
  );
}
