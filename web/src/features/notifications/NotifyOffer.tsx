import { useState } from "preact/hooks";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { HowToInstall } from "./HowToInstall";
import { useNotifications } from "./useNotifications";
import "./notifications.css";

/** For a player who now waits on somebody. It shows until answered, and only where it can work. */
export function NotifyOffer() {
  const { standing, isAnswered, answer, turn, isBusy, error } = useNotifications();
  const [isTaken, setIsTaken] = useState(false);
  const needsInstalling = standing === "needs-installing";
  const isOffered = !isAnswered && (standing === "off" || needsInstalling);
  const outcome =
    standing === "on" ? t("notice-now-on") : standing === "blocked" ? t("notice-blocked") : error;
  if (!isOffered && !(isTaken && outcome)) return null;
  const take = () => {
    setIsTaken(true);
    if (!needsInstalling) turn(true);
  };
  const dismiss = () => {
    setIsTaken(false);
    answer();
  };
  return (
    <div class="notify-offer">
      <p role="status">{outcome ?? t("notice-offer")}</p>
      {isOffered && (
        <Button
          label={t(needsInstalling ? "notice-offer-how" : "notice-offer-yes")}
          look="outline"
          aria-busy={isBusy}
          onClick={take}
        />
      )}
      <IconButton
        icon="close"
        label={t(isOffered ? "notice-offer-no" : "common-close")}
        onClick={dismiss}
      />
      {isTaken && needsInstalling && <HowToInstall onClose={dismiss} />}
    </div>
  );
}
