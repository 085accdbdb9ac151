import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Words } from "../../../ui/Words";

/** For a watcher who meant to play. */
export function WayToPlay({ hadNoSeat }: { hadNoSeat: boolean }) {
  const [isOpen, setOpen] = useState(false);
  if (hadNoSeat) {
    return <Button label={t("company-new-table")} href="/friends" />;
  }
  return (
    <>
      <Button label={t("company-is-one-yours")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("company-own-seat-title")} onClose={() => setOpen(false)}>
          <Words as="p" id="company-own-seat" />
          <p class="quiet">{t("company-own-seat-otherwise")}</p>
          <div class="row fill">
            <Button label={t("company-new-table")} href="/friends" />
            <Button label={t("company-bring-seat")} look="primary" href="/device" data-first />
          </div>
        </Dialog>
      )}
    </>
  );
}
