import { useEffect } from "preact/hooks";
import { navigate } from "../../lib/router/router";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Mat } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { useName } from "../invitations/NameField";
import { NotifyOffer } from "../notifications/NotifyOffer";
import { useLadder, useNewGame } from "../start-game/ladder";
import { useNewTable } from "../start-game/useNewTable";
import { useSearches } from "./searches";
import { useQueues } from "./useQueues";
import { useStop } from "./useStop";
import "./looking.css";

function ComputerMeanwhile() {
  const { ladder, opponent } = useLadder();
  const [{ level }] = useNewGame();
  const { open, error } = useNewTable("tables.open");
  const computer = opponent(level) ?? ladder[0];
  if (!computer) return null;
  const { bot, name } = computer;
  return (
    <>
      <Alert text={error} />
      <Mat
        picture={<Face bot={bot} />}
        title={t("anyone-meanwhile", { name })}
        note={t("anyone-meanwhile-note", { name })}
        onClick={() => open({ opponents: [bot] })}
      />
    </>
  );
}

/** The whole page, at a table for strangers that still has a free seat. */
export function Looking({ code, isSlow }: { code: string; isSlow: boolean }) {
  const pace = isSlow ? "slow" : "live";
  const [, remember] = useSearches();
  const [{ name }] = useName();
  const { queues, error: uncounted } = useQueues();
  const { stop, isBusy, error } = useStop(code, pace);
  const others = queues?.[pace].others;
  // It may have been begun on another device.
  useEffect(() => remember({ [pace]: code }), [code]);
  return (
    <Page title={t("anyone-looking")} lead={t(isSlow ? "anyone-slow" : "anyone-live")} felt>
      <div class="stack tight looking">
        <div class="panel stack tight">
          <div class="abreast looking-seats" aria-hidden="true">
            <Face name={name || t("common-guest")} />
            <i />
            <i />
            <i />
            <Face />
          </div>
          <h2 aria-live="polite">{others !== undefined && t("anyone-others", { others })}</h2>
          {!!others && <p>{t("anyone-near-first")}</p>}
          <p>{t(isSlow ? "anyone-may-leave" : "anyone-stay")}</p>
        </div>
        {isSlow && <NotifyOffer />}
        <ComputerMeanwhile />
        <Alert text={error ?? uncounted} />
        <Button
          label={t("anyone-stop")}
          look="outline"
          disabled={isBusy}
          onClick={() => stop(() => navigate("/anyone", { replace: true }))}
        />
      </div>
    </Page>
  );
}
