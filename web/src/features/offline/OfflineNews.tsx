import { useState } from "preact/hooks";
import type { Runner } from "../../lib/backend/device/runner";
import { useRedrawOn } from "../../lib/events";
import { usePath } from "../../lib/router/router";
import { useStored } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { Download } from "./Download";
import type { OfflineCopy, Outcome } from "./offlineCopy";

const UPDATE: Record<Outcome | "offered", string> = {
  offered: "Your games and progress stay as they are.",
  whole: "Opening it…",
  otherTabs: "This site is open there too. Then try again.",
  incomplete: "It needs a connection. Please try again when you have one.",
};

/** A strip at the foot of the home page alone, where it interrupts no game and no lesson. */
export function OfflineNews({ runner, copy }: { runner: Runner; copy: OfflineCopy }) {
  useRedrawOn(runner, "change");
  useRedrawOn(copy, "change");
  const [{ isTold }, remember] = useStored("offline", { isTold: false });
  const [update, setUpdate] = useState<keyof typeof UPDATE | "later">("offered");
  const { now } = runner;
  if (usePath() !== "/" || now.stage === "failed") return null;

  if (copy.now === "saving") {
    return (
      <aside class="row offline-news paper" aria-label="Download">
        <Download title="Downloading the game…" now={now} />
      </aside>
    );
  }
  // Where nothing can be saved, opening the page again would lose its games.
  if (now.stage !== "ready" || !now.keepsGames) return null;
  if (copy.now === "outdated" && update !== "later") {
    return (
      <aside class="row offline-news paper" aria-label="Update">
        <p role="status">
          <b>
            {update === "otherTabs" ? "Close your other tab first." : "A new version is ready."}
          </b>{" "}
          {UPDATE[update]}
        </p>
        <div class="row">
          <Button label="Later" onClick={() => setUpdate("later")} />
          <Button label="Update now" look="primary" onClick={() => copy.update().then(setUpdate)} />
        </div>
      </aside>
    );
  }
  if (copy.now !== "saved" || isTold) return null;
  return (
    <aside class="row offline-news paper" aria-label="Download">
      <p role="status">
        <b>This site is saved on your device.</b> You can now play with no connection.
      </p>
      <Button label="OK" onClick={() => remember({ isTold: true })} />
    </aside>
  );
}
