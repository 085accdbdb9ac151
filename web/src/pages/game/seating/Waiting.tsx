import { shownName } from "../../../features/invitations/names";
import { NotifyOffer } from "../../../features/notifications/NotifyOffer";
import { useLadder } from "../../../features/start-game/ladder";
import { say, t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Confirm";
import { LinkRow } from "../../../ui/LinkRow";
import { Page, Panel } from "../../../ui/Page";
import type { Snapshot } from "../connection/snapshot";
import type { Connection, Send } from "../connection/useTable";
import { useTold } from "../other-players/told";
import { CloseTable } from "./CloseTable";
import { Invitation } from "./Invitation";
import { useIsNewcomer } from "./newcomer";
import { SeatList } from "./SeatList";
import { TablePace } from "./TablePace";
import { TableRules } from "./TableRules";
import { Trouble } from "./Trouble";

/** What this player can do about one seat. */
function SeatControl({ table, seat, send }: { table: Snapshot; seat: number; send: Send }) {
  const { ladder } = useLadder();
  const [, noteTold] = useTold(table.code);
  const sitter = table.seats[seat];
  const isMine = seat === table.you;
  const unseat = () => {
    if (isMine) noteTold({ place: "invited" });
    send({ type: "unseat", seat });
  };
  if (!sitter?.name) {
    const others = table.seats.filter((each, number) => number !== table.you && !each.bot);
    // A slow game needs another person.
    if (table.slow && others.length === 1) return null;
    return (
      <select
        aria-label={t("seats-give-to-computer", { seat: seat + 1 })}
        onChange={(event) => send({ type: "seat_bot", seat, level: event.currentTarget.value })}
      >
        <option value="">{t("seats-choose-computer")}</option>
        <optgroup label={t("seats-easiest-first")}>
          {ladder.map(({ bot, name }) => (
            <option key={bot} value={bot}>
              {name}
            </option>
          ))}
        </optgroup>
      </select>
    );
  }
  if (sitter.learning && table.canClose) {
    const name = shownName(sitter.name);
    return (
      <ConfirmButton
        label={t("seats-remove")}
        question={t("seats-remove-title", { name })}
        means={t("seats-remove-learner", { name })}
        keep={t("seats-keep-waiting")}
        onSure={unseat}
      />
    );
  }
  if (seat === 0 || !(table.you === 0 || isMine)) return null;
  return <Button label={t(isMine ? "seats-leave" : "seats-remove")} onClick={unseat} />;
}

function LearnMeanwhile({ onLearn }: { onLearn: () => void }) {
  if (!useIsNewcomer()) return null;
  return (
    <div class="panel particulars">
      <LinkRow
        title={t("invitation-never-played")}
        note={t("invitation-never-played-note")}
        onClick={onLearn}
      />
    </div>
  );
}

interface Props {
  table: Snapshot;
  connection: Connection;
  onLearn: () => void;
}

/** For somebody who has a seat, and waits for the others. */
export function Waiting({ table, connection, onLearn }: Props) {
  const { send } = connection;
  const names = table.seats.filter((seat) => seat.learning).map((seat) => shownName(seat.name));
  const usual = t(table.you === 0 ? "seats-open" : "seats-joined");
  const news = names.length ? t("seats-learning", { names }) : "";
  const mustSend = table.you === 0 && table.seats.some((seat) => !seat.name);
  const leave = say(mustSend ? "seats-send-and-leave" : "seats-can-leave");
  const lead = table.slow ? leave : say(news ? "seats-learning-lead" : "seats-open-lead");
  return (
    <Page title={news || usual} lead={t(lead)}>
      <p class="unseen" role="status">
        {news}
      </p>
      <Trouble connection={connection} />
      {table.slow && (
        <div class="panel particulars">
          <TablePace table={table} />
        </div>
      )}
      {table.you !== 0 && <LearnMeanwhile onLearn={onLearn} />}
      {table.seats.some((seat) => !seat.name) && (
        <div class="panel stack">
          <Invitation id={table.code} />
        </div>
      )}
      {table.slow && <NotifyOffer />}
      <Panel title={t("seats-title")}>
        <div>
          <SeatList
            table={table}
            control={(seat) => <SeatControl table={table} seat={seat} send={send} />}
          />
          <TableRules table={table} />
        </div>
      </Panel>
      <CloseTable table={table} send={send} />
    </Page>
  );
}
