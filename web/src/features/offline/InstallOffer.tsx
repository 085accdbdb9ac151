import { useEffect, useState } from "preact/hooks";
import { usePath } from "../../lib/router/router";
import { keepStorage, loadAll, useStored } from "../../lib/storage";
import { Button } from "../../ui/Button";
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
        Keep ginrummy {offer || isInstalledBySharing ? "on your home screen" : "in your Dock"}
      </h2>
      {offer ? (
        <p>It opens with one tap, and works with no connection.</p>
      ) : (
        <>
          <p>
            {isInstalledBySharing ? "Tap " : "Choose "}
            <b>{isInstalledBySharing ? "Share" : "File"}</b>, then{" "}
            <b>Add to {isInstalledBySharing ? "Home Screen" : "Dock"}</b>. Otherwise Safari erases
            your games and score pads if you stay away for a week.
          </p>
          <p>
            To bring what you have along, <a href="/device">save a backup</a> and restore it there.
          </p>
        </>
      )}
      <div class="row fill">
        <Button label={offer ? "No, thanks" : "Got it"} onClick={answer} />
        {offer && <Button label="Add it" look="primary" onClick={install} />}
      </div>
    </aside>
  );
}
