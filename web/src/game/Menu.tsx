import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import type { Picture } from "./picture";
import { SettingsFields } from "./SettingsFields";
import type { Send } from "./useTable";

interface Props {
  id: string;
  table: Picture;
  send: Send;
  onCheckDeal: () => void;
  onClose: () => void;
}

export function Menu({ id, table, send, onCheckDeal, onClose }: Props) {
  const [resigning, setResigning] = useState(false);
  const me = table.seats[table.you ?? -1];
  if (resigning) {
    const resign = () => {
      send({ type: "resign" });
      onClose();
    };
    return (
      <Dialog key="resign" title="Resign this game?" onClose={onClose}>
        <p>
          {table.seats.length > 2 ? "The computer plays out your seat." : "You lose the game."}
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
        <a class="button" href="/rules">
          How to play
        </a>
        {table.board && (
          <button type="button" class="button" onClick={onCheckDeal}>
            Check this deal
          </button>
        )}
        {(table.sheet.lines.length > 0 || table.standings.some((each) => each.games_played)) && (
          <a class="button" href={`/api/tables/${id}/record`} download>
            Save the record
          </a>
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
