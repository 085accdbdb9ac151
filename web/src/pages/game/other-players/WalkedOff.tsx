import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { isInTournament, type Snapshot, seatName, shortNameAt } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { Notice } from "./Notice";
import { endingWait } from "./questions";

/** A stranger, or an opponent in a tournament, has left a live game, or has stopped playing it. */
export function WalkedOff({ table, seat, send }: { table: Snapshot; seat: number; send: Send }) {
  const [isAsking, setAsking] = useState(false);
  const name = shortNameAt(table, seat, 12);
  const words = t(table.seats[seat]?.here ? "company-has-stopped" : "company-has-left", { name });
  if (isInTournament(table)) {
    return (
      <Notice words={words}>
        <ConfirmButton {...endingWait(table, seat, send)} look="primary" />
      </Notice>
    );
  }
  return (
    <>
      <Notice words={words}>
        <Button label={t("company-win-or-play")} look="primary" onClick={() => setAsking(true)} />
      </Notice>
      {isAsking && (
        <Dialog title={t("company-take-win-title")} onClose={() => setAsking(false)}>
          <p>{t("company-walked-off-means", { name: seatName(table, seat) })}</p>
          <div class="row fill">
            <Button label={t("company-play-on")} onClick={() => send({ type: "play_on", seat })} />
            <Button
              label={t("company-take-win")}
              look="primary"
              data-first
              onClick={() => send({ type: "take_win", seat })}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
