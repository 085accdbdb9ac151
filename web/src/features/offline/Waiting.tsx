import { useState } from "preact/hooks";
import type { Failure } from "../../lib/backend/device/calls";
import type { Runner } from "../../lib/backend/device/runner";
import { useRedrawOn } from "../../lib/events";
import { usePath } from "../../lib/router/router";
import { Button } from "../../ui/Button";
import { Download } from "./Download";
import "./offline.css";

const FAILURES: Record<Failure, [title: string, words: string]> = {
  browser: [
    "This browser can’t run the game",
    "It needs iOS or Safari 16.4, or a recent Chrome, Edge or Firefox, with Lockdown Mode off. You can still read the rules.",
  ],
  download: ["The download stopped", "Check your connection, and try again. Your games are safe."],
  newer: [
    "There is a newer version",
    "It has saved your games. Close every tab of ginrummy, and open it again with a connection.",
  ],
  stopped: [
    "The game keeps stopping",
    "Closing other tabs and apps may help. Every move that you saw is saved.",
  ],
};

/** Shows while a page waits for a worker that is not ready, and warns if nothing can be saved. */
export function Waiting({ runner, sharedAt }: { runner: Runner; sharedAt?: string }) {
  const [isWarned, setIsWarned] = useState(false);
  useRedrawOn(runner, "change");
  const isHome = usePath() === "/";
  const { now, held } = runner;

  if (now.stage === "ready") {
    return now.keepsGames || isWarned ? null : (
      <aside class="device-card paper stack" aria-labelledby="unsaved">
        <h2 id="unsaved">Games won’t be saved here</h2>
        <p role="alert">
          This browser does not let the site keep anything, as in some private windows. You can
          play, and <a href="/device">save a backup</a> before you leave.
        </p>
        <Button label="Got it" look="primary" onClick={() => setIsWarned(true)} />
      </aside>
    );
  }
  // The home page is whole without the worker: it asks only for unfinished games.
  if (!held.length || (isHome && now.stage !== "failed")) return null;
  if (now.stage === "failed") {
    const [title, words] = FAILURES[now.failure];
    return (
      <aside class="device-card paper stack" aria-labelledby="failure">
        <h2 id="failure">{title}</h2>
        <p role="alert">{words}</p>
        <div class="row fill">
          {now.failure === "browser" && (
            <Button
              label={sharedAt ? "Play on the server instead" : "Read the rules"}
              href={sharedAt ?? "/rules"}
            />
          )}
          {/* A reload also finds a newer version, if the files of this one have gone. */}
          <Button label="Try again" look="primary" onClick={() => location.reload()} />
        </div>
      </aside>
    );
  }
  return (
    <aside class="device-card paper preparing" aria-label="Download">
      <Download title="Getting the game ready…" now={now} />
    </aside>
  );
}
