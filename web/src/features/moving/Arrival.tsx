import { type ComponentChild, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "#backend";
import { here, navigate } from "../../lib/router/router";
import { type Saying, say, sayingOf, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Words } from "../../ui/Words";
import { textOf } from "../backup/disk";
import { FileButton } from "../backup/FileButton";
import { contentsOf, type Outcome, readBackup } from "../backup/file";
import { SECTIONS } from "../backup/sections";
import { originIn, receive } from "./handover";
import "./moving.css";

type Stage =
  | { is: "waiting" }
  | { is: "cut-off"; problem?: Saying }
  | { is: "asking"; text: string; contents: Saying[] }
  | { is: "restoring"; progress: Saying }
  | ({ is: "partly" } & Outcome);

const goOn = () => navigate("/friends", { replace: true });

const overlay = document.createElement("div");
const clear = () => render(null, overlay);

/** Until the address changes, whatever the page beneath folds away or draws afresh. */
function showOverPage(part: ComponentChild) {
  render(part, document.body.appendChild(overlay));
  addEventListener("popstate", clear, { once: true });
}

const Arrived = () => (
  <aside class="abreast apart paper arrived">
    <p role="alert">{t("moving-done")}</p>
    <Button label={t("moving-ok")} onClick={clear} />
  </aside>
);

function Arriving({ origin }: { origin: string }) {
  const site = new URL(origin).host;
  const [stage, setStage] = useState<Stage>({ is: "waiting" });
  const line = useRef<ReturnType<typeof receive>>(undefined);
  const isShown = useRef(true);
  const fail = (cause: unknown) => setStage({ is: "cut-off", problem: sayingOf(cause) });

  function ask(text: string) {
    try {
      setStage({ is: "asking", text, contents: contentsOf(text, SECTIONS) });
    } catch (cause) {
      fail(cause);
    }
  }

  async function restore(source: string | File) {
    const tell = (progress: Saying) => setStage({ is: "restoring", progress });
    line.current?.end();
    tell(say("backup-reading"));
    const text = typeof source === "string" ? source : await textOf(source);
    const outcome = await readBackup(text, SECTIONS, tell);
    if (outcome.problems.length) return setStage({ is: "partly", ...outcome });
    line.current?.confirm();
    if (isShown.current) goOn();
    showOverPage(<Arrived />);
  }

  useEffect(() => {
    line.current = receive(origin, ask, () => setStage({ is: "cut-off" }));
    return () => {
      isShown.current = false;
      line.current?.end();
    };
  }, []);

  const decline = <Button label={t("moving-no")} onClick={goOn} />;
  const title = t(stage.is === "partly" ? "moving-partly" : "moving-title");
  return (
    // The question gets a dialog of its own, so that a tap meant for something else is shunned.
    <Dialog key={stage.is === "asking"} title={title} onClose={goOn} staysOpen>
      {stage.is === "waiting" && (
        <p class="arrival" role="status">
          {t("moving-waiting", { site })}
        </p>
      )}
      {stage.is === "restoring" && <p role="status">{t(stage.progress)}</p>}
      {stage.is === "asking" && (
        <>
          <Words
            as="p"
            class="arrival"
            id="moving-holds"
            facts={{ site, contents: stage.contents }}
          />
          <p>{t("moving-adds")}</p>
          <div class="row fill">
            {decline}
            <Button
              label={t("moving-yes")}
              look="primary"
              onClick={() => restore(stage.text).catch(fail)}
            />
          </div>
        </>
      )}
      {stage.is === "cut-off" && (
        <>
          <Words as="p" class="arrival" id="moving-by-file" facts={{ site }} />
          <Alert text={t(stage.problem ?? [])} />
          <div class="row fill">
            {decline}
            <FileButton
              label={t("moving-choose-file")}
              look="primary"
              onFile={(file) => restore(file).catch(fail)}
            />
          </div>
        </>
      )}
      {stage.is === "partly" && (
        <>
          <p>{t(stage.words)}</p>
          <Alert text={t(stage.problems)} />
          <Button label={t("moving-continue")} look="primary" onClick={goOn} />
        </>
      )}
    </Dialog>
  );
}

/** On a server, for a page that the static site has opened. Any other site could have, so it asks. */
export function useArrival() {
  useEffect(() => {
    const origin = originIn(new URLSearchParams(here().search));
    if (backend.isShared && origin && !overlay.firstChild)
      showOverPage(<Arriving origin={origin} />);
  }, []);
}
