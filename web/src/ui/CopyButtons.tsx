import { useState } from "preact/hooks";
import { t } from "../lib/words";
import { Button } from "./Button";

interface Props {
  /** Where the words stand, so that they can be selected. */
  field: { current: HTMLInputElement | HTMLTextAreaElement | null };
  text: string;
  shared: ShareData;
  label: string;
  /** What to say if the browser will not copy. */
  byHand: string;
  isFirst?: boolean;
}

/** Plain HTTP has no clipboard or sharing, so each has a fallback. */
export function CopyButtons({ field, text, shared, label, byHand, isFirst }: Props) {
  const [status, setStatus] = useState("");
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setStatus(t("common-copied"));
    } catch {
      setStatus(document.execCommand?.("copy") ? t("common-copied") : byHand);
    }
  }
  // Closing the share sheet without choosing is no fault.
  const share = () => navigator.share(shared).catch(() => undefined);
  return (
    <div class="row">
      <Button label={label} look="primary" data-first={isFirst} onClick={copy} />
      {"share" in navigator && <Button label={t("common-share")} onClick={share} />}
      <span role="status">{status}</span>
    </div>
  );
}
