import { BlockButton } from "../../../features/people/BlockButton";
import { useOffer } from "../../../features/rules-picker/options";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { type Confirmation, ConfirmButton } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Fields";
import { isAway, isPaired, type Snapshot, seatName } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { isInGame, mayAskComputer, outOfTime, playedFor } from "../other-players/absence";
import { askingComputer, endingWait } from "../other-players/questions";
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
  const ask = (asked: Confirmation) => (
    <ConfirmButton
      {...asked}
      onSure={() => {
        asked.onSure();
        onClose();
      }}
    />
  );
  function control(seat: number) {
    if (isInGame(table) && playedFor(table).includes(seat))
      return button(t("company-call-off"), { type: "call_off", seat });
    if (mayAskComputer(table, seat) && isAway(table.seats[seat]))
      return ask(askingComputer(table, seat, send));
    if (seat !== table.you && outOfTime(table).includes(seat))
      return ask(endingWait(table, seat, send));
    const label = t(seat === table.you ? "seats-my-table" : "seats-watch");
    return canWatch(seat) && button(label, { type: "watch", seat });
  }
  const people = [...table.seats.keys()].filter(
    (seat) => seat !== table.you && !table.seats[seat]?.bot,
  );
  return (
    <Dialog title={t("seats-at-table")} onClose={onClose}>
      <SeatList table={table} control={control} />
      {me && !table.solo && (
        <>
          <fieldset class="row phrases" aria-label={t("seats-say")}>
            {phrases.map((words, phrase) => button(t(words), { type: "say", phrase }))}
          </fieldset>
          {!me.resigned && !isPaired(table) && (
            <Switch
              label={t("seats-allow-hints")}
              note={t(table.helpAllowed ? "seats-hints-agreed" : "seats-hints-need-all")}
              checked={me.allowsHelp}
              onChange={(allow) => send({ type: "allow_help", allow })}
            />
          )}
        </>
      )}
      {!table.strangers && !table.isSecret && (
        <details>
          <summary>{t("seats-invite-watcher")}</summary>
          <div class="stack">
            <Invitation id={table.code} />
          </div>
        </details>
      )}
      {me && people.length > 0 && (
        <div class="row">
          {people.map((seat) => (
            <BlockButton key={seat} code={table.code} seat={seat} name={seatName(table, seat)} />
          ))}
        </div>
      )}
    </Dialog>
  );
}
