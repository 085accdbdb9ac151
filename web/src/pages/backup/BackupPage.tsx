import { useState } from "preact/hooks";
import { backend } from "#backend";
import { useEvent } from "../../lib/events";
import { deviceSecretIn } from "../../lib/router/links";
import { t } from "../../lib/words";
import { Page } from "../../ui/Page";
import { Backup } from "./Backup";
import { OwnPage } from "./OwnPage";
import { OpenedLink } from "./Switching";

export function BackupPage() {
  const [opened, setOpened] = useState(location.hash);
  // A link that differs only after its # does not load the page again.
  useEvent(window, "popstate", () => setOpened(location.hash));
  if (!backend.isShared) {
    return (
      <Page title={t("backup-title-alone")} lead={t("backup-lead-alone")}>
        <Backup />
      </Page>
    );
  }
  return opened ? <OpenedLink key={opened} secret={deviceSecretIn(opened)} /> : <OwnPage />;
}
