import { useEffect, useState } from "preact/hooks";
import { usePath } from "../../lib/router/router";
import { keepStorage, loadAll, useStored } from "../../lib/storage";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { erasesSites, installOffer, isInstalled, isInstalledBySharing } from "./installing";

const SOMETHING_TO_LOSE = /^(lesson:|pad:|open-pad$|puzzles$|visited$)/;

/** Asks once, on the home page or the score pad, and only someone who has something to lose. */
export function InstallOffer() {
  const [{ isAnswered }, update] = useStored("install", { isAnswered: false });
  const [offer, setOffer] = useState<{ prompt(): void }>();
  useEffect(() => void installOffer.then(setOffer), []);
  useStored("open-pad", {});
  const path = usePath();
  // Somebody who only keeps score may never see the home page.
  const isPlace = path === "/" || (path === "/score" && erasesSites);
  if (!isPlace || isAnswered || isInstalled() || !(offer || erasesSites)) return null;
  const owned = Object.entries(loadAll(SOMETHING_TO_LOSE));
  if (!owned.some(([key, saved]) => key !== "lesson:basics" || saved.finished)) return null;
  const answer = () => {
    update({ isAnswered: true });
    keepStorage();
  };
  const install = () => {
    answer();
    offer?.prompt();
  };
  return (
    <aside class="device-card paper stack" aria-labelledby="invitation">
      <h2 id="invitation">
        {t(offer || isInstalledBySharing ? "offline-install" : "offline-install-dock")}
      </h2>
      {offer ? (
        <p>{t("offline-install-why")}</p>
      ) : (
        <>
          <Words
            as="p"
            id={isInstalledBySharing ? "offline-install-by-sharing" : "offline-install-by-menu"}
          />
          <Words as="p" id="offline-install-bring" href="/device" />
        </>
      )}
      <div class="row fill">
        <Button label={t(offer ? "offline-install-no" : "offline-got-it")} onClick={answer} />
        {offer && <Button label={t("offline-install-yes")} look="primary" onClick={install} />}
      </div>
    </aside>
  );
}
