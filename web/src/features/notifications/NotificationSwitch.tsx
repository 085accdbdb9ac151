import { useState } from "preact/hooks";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Fields";
import { Panel } from "../../ui/Page";
import { HowToInstall } from "./HowToInstall";
import { useNotifications } from "./useNotifications";
import "./notifications.css";

export function NotificationSwitch() {
  const { standing, turn, isBusy, error } = useNotifications();
  const [wanted, setWanted] = useState(false);
  const [isExplaining, setIsExplaining] = useState(false);
  if (standing === "unavailable") return null;
  return (
    <Panel title={t("notice-title")}>
      {standing === "needs-installing" ? (
        <>
          <p>{t("notice-switch-note")}</p>
          <Button label={t("notice-install")} onClick={() => setIsExplaining(true)} />
          {isExplaining && <HowToInstall onClose={() => setIsExplaining(false)} />}
        </>
      ) : standing === "blocked" ? (
        <p role="status">{t("notice-blocked")}</p>
      ) : (
        <Switch
          label={t("notice-switch")}
          note={t("notice-switch-note")}
          checked={isBusy ? wanted : standing === "on"}
          onChange={(on) => {
            setWanted(on);
            turn(on);
          }}
        />
      )}
      <Alert text={error} />
    </Panel>
  );
}
