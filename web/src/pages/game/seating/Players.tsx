import { useOffer } from "../../../features/rules-picker/options";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Fields";
import { isAway, type Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { Invitation } from "./Invitation";
import { SeatList } from "./SeatList";

interface Props {
  table: Snapshot;
  send: Send;
  onClose: () => void;
}

/** Who is here, and everything that one player can do about another. */
export function Players({ table, send, onClose }: Props) {
  const phrases = useOffer().data?.phrases ?? [];
  const me = table.seats[table.you ?? -1];
  const playing = table.inPlay.flat();
  const canWatch = (seat: number) =>
    (playing.includes(seat) || (seat === table.you && table.format === "partnership")) &&
    !playing.includes(table.you ?? -1) &&
    !table.board?.players.includes(seat);
  const button = (label: string, message: Parameters<Send>[0]) => (
    <Button
      label={label}
      key={label}
      onClick={() => {
        send(message);
        onClose();
      }}
    />
  );
  const control = (seat: number) =>
    me && !me.resigned && isAway(table.seats[seat]) && table.status === "playing"
      ? button(t("seats-let-computer"), { type: "stand_in", seat })
      : canWatch(seat) &&
        button(t(seat === table.you ? "seats-my-table" : "seats-watch"), { type: "watch", seat });
  return (
    <Dialog title={t("seats-at-table")} onClose={onClose}>
      <SeatList table={table} control={control} />
      {me && !table.solo && (
        <>
          <fieldset class="row phrases" aria-label={t("seats-say")}>
            {phrases.map((words, phrase) => button(t(words), { type: "say", phrase }))}
          </fieldset>
          {!me.resigned && (
            <Switch
              label={t("seats-allow-hints")}
              note={t(table.helpAllowed ? "seats-hints-agreed" : "seats-hints-need-all")}
              checked={me.allowsHelp}
              onChange={(allow) => send({ type: "allow_help", allow })}
            />
          )}
        </>
      )}
      <details>
        <summary>{t("seats-invite-watcher")}</summary>
        <div class="stack">
          <Invitation id={table.code} />
        </div>
      </details>
    </Dialog>
  );
}
