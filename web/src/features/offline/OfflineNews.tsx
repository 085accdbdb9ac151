import { useState } from "preact/hooks";
import type { Runner } from "../../lib/backend/device/runner";
import { useRedrawOn } from "../../lib/events";
import { usePath } from "../../lib/router/router";
import { useStored } from "../../lib/storage";
import { type Saying, say, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { Download } from "./Download";
import type { OfflineCopy, Outcome } from "./offlineCopy";

const UPDATE: Record<Outcome | "offered", Saying> = {
  offered: say("offline-update-offered"),
  whole: say("offline-update-opening"),
  otherTabs: say("offline-update-other-tabs"),
  incomplete: say("offline-update-incomplete"),
};

/** A strip at the foot of the home page alone, where it interrupts no game and no lesson. */
export function OfflineNews({ runner, copy }: { runner: Runner; copy: OfflineCopy }) {
  useRedrawOn(runner, "change");
  useRedrawOn(copy, "change");
  const [{ isTold, left }, remember] = useStored("offline", { isTold: false, left: "" });
  // The address of this script names its version.
  const isUpdated = !!left && left !== import.meta.url;
  const [update, setUpdate] = useState<keyof typeof UPDATE | "later">("offered");
  const { now } = runner;
  if (usePath() !== "/" || now.stage === "failed") return null;

  if (copy.now === "saving") {
    return (
      <aside class="row offline-news paper" aria-label={t("offline-download")}>
        <Download title={t("offline-downloading")} now={now} />
      </aside>
    );
  }
  // Where nothing can be saved, opening the page again would lose its games.
  if (now.stage !== "ready" || !now.keepsGames) return null;
  if (copy.now === "outdated" && update !== "later") {
    return (
      <aside class="row offline-news paper" aria-label={t("offline-update")}>
        <p role="status">
          <Words said={UPDATE[update]} />
        </p>
        <div class="row">
          <Button label={t("offline-update-later")} onClick={() => setUpdate("later")} />
          <Button
            label={t("offline-update-now")}
            look="primary"
            onClick={() => {
              remember({ left: import.meta.url });
              copy.update().then(setUpdate);
            }}
          />
        </div>
      </aside>
    );
  }
  if (copy.now !== "saved" || (isTold && !isUpdated)) return null;
  return (
    <aside class="row offline-news paper" aria-label={t("offline-download")}>
      <p role="status">
        <Words id={isUpdated ? "offline-updated" : "offline-saved"} />
      </p>
      <Button label={t("offline-ok")} onClick={() => remember({ isTold: true, left: "" })} />
    </aside>
  );
}
