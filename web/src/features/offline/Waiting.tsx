import { useState } from "preact/hooks";
import type { Failure } from "../../lib/backend/device/calls";
import type { Runner } from "../../lib/backend/device/runner";
import { useRedrawOn } from "../../lib/events";
import { usePath } from "../../lib/router/router";
import { type Saying, say, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { Download } from "./Download";
import "./offline.css";

const FAILURES: Record<Failure, [title: Saying, why: Saying]> = {
  browser: [say("offline-cannot-run"), say("offline-cannot-run-why")],
  download: [say("offline-stopped"), say("offline-stopped-why")],
  newer: [say("offline-newer"), say("offline-newer-why")],
  stopped: [say("offline-stopping"), say("offline-stopping-why")],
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
        <h2 id="unsaved">{t("offline-unsaved")}</h2>
        <p role="alert">
          <Words id="offline-unsaved-why" href="/device" />
        </p>
        <Button label={t("offline-got-it")} look="primary" onClick={() => setIsWarned(true)} />
      </aside>
    );
  }
  // The home page is whole without the worker: it asks only for unfinished games.
  if (!held.length || (isHome && now.stage !== "failed")) return null;
  if (now.stage === "failed") {
    const [title, why] = FAILURES[now.failure];
    return (
      <aside class="device-card paper stack" aria-labelledby="failure">
        <h2 id="failure">{t(title)}</h2>
        <p role="alert">{t(why)}</p>
        <div class="row fill">
          {now.failure === "browser" && (
            <Button
              label={t(sharedAt ? "offline-play-online" : "offline-read-rules")}
              href={sharedAt ?? "/rules"}
            />
          )}
          {/* A reload also finds a newer version, if the files of this one have gone. */}
          <Button label={t("common-try-again")} look="primary" onClick={() => location.reload()} />
        </div>
      </aside>
    );
  }
  return (
    <aside class="device-card paper preparing" aria-label={t("offline-download")}>
      <Download title={t("offline-getting-ready")} now={now} />
    </aside>
  );
}
