import { useState } from "preact/hooks";
import { SendCards } from "../../../features/invitations/SendCards";
import { call } from "../../../lib/backend/api";
import { download } from "../../../lib/download";
import { useAttempt } from "../../../lib/useAttempt";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import type { Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { HowToPlay } from "./HowToPlay";
import { SettingsFields } from "./SettingsFields";

interface Props {
  table: Snapshot;
  send: Send;
  onCheckDeal: () => void;
  onClose: () => void;
}

function costOfResigning({ series, seats, resigningEndsIt }: Snapshot): string {
  if (series?.kind === "daily")
    return "Only your first attempt counts. The day’s result will be “You resigned”, and will add nothing to your streak.";
  if (!resigningEndsIt) return "You lose, and the computer plays out your seat.";
  return seats.length > 2 ? "You lose, and the game ends for everybody." : "You lose the game.";
}

export function Menu({ table, send, onCheckDeal, onClose }: Props) {
  const [resigning, setResigning] = useState(false);
  const [reading, setReading] = useState(false);
  const [sending, setSending] = useState(false);
  const { attempt, error } = useAttempt();
  const saveRecord = () =>
    attempt(() => call("tables.record", { code: table.code }).then(download));
  const me = table.seats[table.you ?? -1];
  const { board } = table;
  // At a larger table, the round before may have been somebody else's.
  const earlier = board && table.seats.length === 2 ? board.number - 1 : -1;
  const finished =
    !board || board.scene.watching ? -1 : board.scene.result ? board.number : earlier;
  if (sending) return <SendCards table={table.code} deals={[finished]} onClose={onClose} />;
  if (reading) return <HowToPlay table={table} onClose={onClose} />;
  if (resigning) {
    const resign = () => {
      send({ type: "resign" });
      onClose();
    };
    return (
      <Dialog
        key="resign"
        title={table.series?.kind === "daily" ? "Resign the daily deal?" : "Resign this game?"}
        onClose={onClose}
      >
        <p>
          {costOfResigning(table)}
          {!table.clock &&
            " To take a break instead, just leave: the game waits for you on the home page."}
        </p>
        <div class="row fill">
          <Button label="Resign" onClick={resign} />
          <Button label="Keep playing" look="primary" data-first onClick={onClose} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="row fill">
        <Button label="How to play" onClick={() => setReading(true)} />
        {table.board && !table.series && <Button label="Check this deal" onClick={onCheckDeal} />}
        {(table.sheet.lines.length > 0 || table.standings.some((each) => each.games_played)) && (
          <Button label="Save the record" onClick={saveRecord} />
        )}
        {finished >= 0 && (
          <Button
            label={`Send ${board?.scene.result ? "these" : "the last"} cards`}
            onClick={() => setSending(true)}
          />
        )}
        <Button label="Change device" href="/device" />
        {me && !me.resigned && table.status !== "over" && (
          <Button label="Resign" onClick={() => setResigning(true)} />
        )}
      </div>
      <Alert text={error} />
      <SettingsFields helpAllowed={table.helpAllowed} />
      <details class="keyboard-help">
        <summary>Playing by keyboard</summary>
        <p>
          Tab reaches your hand, and the arrow keys move along it. Enter chooses a card, and Enter
          again plays it. Shift with an arrow moves the card. D draws, T takes, P passes, K knocks
          and G goes gin. When laying off, U undoes and F finishes.
        </p>
      </details>
    </Dialog>
  );
}
