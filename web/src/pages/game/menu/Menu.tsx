import { useState } from "preact/hooks";
import { SendCards } from "../../../features/invitations/SendCards";
import { api, messageOf } from "../../../lib/backend/api";
import type { SavedFile } from "../../../lib/backend/backend";
import { download } from "../../../lib/download";
import { Alert } from "../../../ui/Alert";
import { Dialog } from "../../../ui/Dialog";
import type { Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { HowToPlay } from "./HowToPlay";
import { SettingsFields } from "./SettingsFields";

interface Props {
  id: string;
  table: Snapshot;
  send: Send;
  onCheckDeal: () => void;
  onClose: () => void;
}

function costOfResigning({ series, seats, resigningEndsIt }: Snapshot): string {
  if (series?.counts)
    return "Only your first attempt counts. The day’s result will be “You resigned”, and will add nothing to your streak.";
  if (!resigningEndsIt) return "You lose, and the computer plays out your seat.";
  return seats.length > 2 ? "You lose, and the game ends for everybody." : "You lose the game.";
}

export function Menu({ id, table, send, onCheckDeal, onClose }: Props) {
  const [resigning, setResigning] = useState(false);
  const [reading, setReading] = useState(false);
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string>();
  const saveRecord = () =>
    api<SavedFile>(`tables/${id}/record`).then(download, (why) => setError(messageOf(why)));
  const me = table.seats[table.you ?? -1];
  const { board } = table;
  // At a larger table, the round before may have been somebody else's.
  const earlier = board && table.seats.length === 2 ? board.number - 1 : -1;
  const finished =
    !board || board.scene.watching ? -1 : board.scene.result ? board.number : earlier;
  if (sending) return <SendCards table={id} deals={[finished]} onClose={onClose} />;
  if (reading) return <HowToPlay table={table} onClose={onClose} />;
  if (resigning) {
    const resign = () => {
      send({ type: "resign" });
      onClose();
    };
    return (
      <Dialog
        key="resign"
        title={table.series?.counts ? "Resign the daily deal?" : "Resign this game?"}
        onClose={onClose}
      >
        <p>
          {costOfResigning(table)}
          {!table.clock &&
            " To take a break instead, just leave: the game waits for you on the home page."}
        </p>
        <div class="row fill">
          <button type="button" class="button" onClick={resign}>
            Resign
          </button>
          <button type="button" class="button primary" data-first onClick={onClose}>
            Keep playing
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="row fill">
        <button type="button" class="button" onClick={() => setReading(true)}>
          How to play
        </button>
        {table.board && !table.series && (
          <button type="button" class="button" onClick={onCheckDeal}>
            Check this deal
          </button>
        )}
        {(table.sheet.lines.length > 0 || table.standings.some((each) => each.games_played)) && (
          <button type="button" class="button" onClick={saveRecord}>
            Save the record
          </button>
        )}
        {finished >= 0 && (
          <button type="button" class="button" onClick={() => setSending(true)}>
            Send {board?.scene.result ? "these" : "the last"} cards
          </button>
        )}
        <a class="button" href="/device">
          Change device
        </a>
        {me && !me.resigned && table.status !== "over" && (
          <button type="button" class="button" onClick={() => setResigning(true)}>
            Resign
          </button>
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
