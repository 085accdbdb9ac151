import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Words } from "../../ui/Words";

export function HowToInstall({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("notice-install")} onClose={onClose}>
      <p>{t("notice-install-why")}</p>
      <ol class="install-steps">
        <li>
          <Words id="notice-install-add" />
        </li>
        <li>
          <Words id="notice-install-open" />
        </li>
        <li>{t("notice-install-turn-on")}</li>
      </ol>
      <Words as="p" id="notice-install-bring" href="/device" />
      <Button label={t("notice-install-done")} look="primary" onClick={onClose} />
    </Dialog>
  );
}
