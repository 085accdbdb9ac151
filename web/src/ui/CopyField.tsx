import { useRef, useState } from "preact/hooks";
import { Field } from "./Fields";

/** A link to pass on. Plain HTTP has no clipboard or sharing, so each has a fallback. */
export function CopyField({ label, url }: { label: string; url: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState("");
  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setStatus("Copied.");
    } catch {
      setStatus(
        document.execCommand?.("copy") ? "Copied." : "The link is selected: copy it from there.",
      );
    }
  }
  // Closing the share sheet without choosing is no fault.
  const share = () => navigator.share({ title: "Gin rummy", url }).catch(() => undefined);
  return (
    <div class="stack copy-field">
      <Field label={label}>
        <input ref={input} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <div class="row">
        <button type="button" class="button primary" onClick={copy}>
          Copy the link
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            Share
          </button>
        )}
        <span role="status">{status}</span>
      </div>
    </div>
  );
}
