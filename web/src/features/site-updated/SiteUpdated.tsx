import { useEffect, useState } from "preact/hooks";
import { backend } from "#backend";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

const reload = () => location.reload();

/** The server no longer answers this version of the page, so every way out of this reloads it. */
export function SiteUpdated() {
  const [isOutdated, setOutdated] = useState(false);
  useEffect(() => void backend.outdated?.then(() => setOutdated(true)), []);
  return (
    isOutdated && (
      <Dialog title={t("frame-updated")} onClose={reload}>
        <p>{t("frame-updated-why")}</p>
        <Button label={t("common-reload")} look="primary large" data-first onClick={reload} />
      </Dialog>
    )
  );
}
