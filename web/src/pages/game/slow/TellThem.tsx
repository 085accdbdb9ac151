import { useRef, useState } from "preact/hooks";
import { useCall } from "../../../lib/backend/api";
import { linkTo } from "../../../lib/router/router";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { CopyButtons } from "../../../ui/CopyButtons";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/Fields";

/** Hands a sentence and the table's link to the share sheet or, without one, offers to copy them. */
export function TellThem({ code, name }: { code: string; name: string }) {
  const [isCopying, setCopying] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  // The host's own address may be one that only their computer can open.
  const url = useCall("invitations.link", { code }).data?.url ?? linkTo(`/t/${code}`);
  const shared = { text: t("slow-your-turn-message"), url };
  const message = `${shared.text}\n${url}`;
  async function tell() {
    try {
      await navigator.share(shared);
    } catch (error) {
      // Closing the share sheet without choosing is no fault.
      setCopying((error as Error).name !== "AbortError");
    }
  }
  return (
    <>
      <Button label={t("slow-tell")} onClick={tell} />
      {isCopying && (
        <Dialog title={t("slow-tell-title", { name })} onClose={() => setCopying(false)}>
          <Field label={t("slow-tell-how")}>
            <textarea ref={field} class="message" readOnly rows={4} value={message} />
          </Field>
          <CopyButtons
            field={field}
            text={message}
            shared={shared}
            label={t("slow-tell-copy")}
            byHand={t("slow-tell-by-hand")}
            isFirst
          />
        </Dialog>
      )}
    </>
  );
}
