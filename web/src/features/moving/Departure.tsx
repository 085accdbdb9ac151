import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "#backend";
import { call, messageOf } from "../../lib/backend/api";
import { useEvent } from "../../lib/events";
import { loadAll, visitedTables } from "../../lib/storage";
import { useAttempt } from "../../lib/useAttempt";
import { type Saying, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { saveFile } from "../backup/disk";
import { writeBackup } from "../backup/file";
import { SECTIONS } from "../backup/sections";
import { arrivalAt, type Sending, send } from "./handover";

const hasPlayedOrLearnt = () =>
  visitedTables().length > 0 || Object.keys(loadAll(/^(lesson:|puzzles$)/)).length > 0;

/** Only score pads must wait for the worker. */
function useHasProgress() {
  const [hasPads, setHasPads] = useState(false);
  useEffect(() => {
    backend.lasts
      .then(() => call("score_pad.list", {}))
      .then(({ pads }) => setHasPads(pads.length > 0))
      .catch(() => {});
  }, []);
  return hasPads || hasPlayedOrLearnt();
}

/** It is begun before the tap, because a phone slows a tab that it has put behind another. */
function useBackup() {
  const made = useRef<ReturnType<typeof writeBackup> | null>(null);
  const leaving = useRef(new AbortController());
  const forget = () => (made.current = null);
  function backup() {
    made.current ??= writeBackup(SECTIONS, () => leaving.current.signal.throwIfAborted());
    made.current.catch(forget);
    return made.current;
  }
  useEffect(() => {
    backend.lasts.then(() => leaving.current.signal.aborted || void backup());
    return () => leaving.current.abort();
  }, []);
  // The player may have played on in another window.
  useEvent(window, "blur", forget);
  return backup;
}

function WithProgress({ server, site }: { server: string; site: string }) {
  const backup = useBackup();
  const [stage, setStage] = useState<Sending>();
  const [saved, setSaved] = useState<Saying>();
  const [failure, setFailure] = useState<string>();
  const { attempt, error, isBusy } = useAttempt();
  const stop = useRef(() => {});
  useEffect(() => () => stop.current(), []);

  function go() {
    const text = backup().then((made) => made.text);
    setFailure(undefined);
    text.catch((cause) => setFailure(messageOf(cause)));
    stop.current();
    stop.current = send(server, text, setStage);
  }

  if (stage === "cut-off") {
    return (
      <>
        <p class="caution" role="alert">
          <Words id="moving-cannot-talk" />
        </p>
        <Button
          label={t("moving-step-save")}
          look={saved ? "" : "primary"}
          disabled={isBusy}
          onClick={() => attempt(async () => setSaved(saveFile(await backup())))}
        />
        {saved && <p role="status">{t(saved)}</p>}
        <Alert text={error} />
        <Button
          label={t("moving-step-go", { site })}
          look={saved ? "primary" : ""}
          href={arrivalAt(server)}
        />
      </>
    );
  }
  if (stage === "restored") {
    return (
      <>
        <p role="status">{t("moving-arrived", { site })}</p>
        <PlainLink server={server} site={site} />
      </>
    );
  }
  return (
    <>
      <p role="status">
        {stage === "open" ? (
          t("moving-carry-on-there")
        ) : (
          <Words id="moving-offer" facts={{ site }} />
        )}
      </p>
      <Alert text={failure} />
      <Button label={t("moving-go-with")} look="primary" onClick={go} />
      <Button label={t("moving-go-without")} href={`${server}/friends`} />
    </>
  );
}

const PlainLink = ({ server, site }: { server: string; site: string }) => (
  <Button label={t("new-game-elsewhere", { site })} look="primary" href={`${server}/friends`} />
);

/** The way from the static site to its server. */
export function Departure({ to }: { to: string }) {
  const Way = useHasProgress() ? WithProgress : PlainLink;
  return <Way server={to.replace(/\/$/, "")} site={new URL(to).host} />;
}
