import { useEffect, useState } from "preact/hooks";
import { expectNews } from "../../../features/news/news";
import { NotifyOffer } from "../../../features/notifications/NotifyOffer";
import { BlockButton } from "../../../features/people/BlockButton";
import { useCall } from "../../../lib/backend/api";
import { here, noteAddress } from "../../../lib/router/router";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Confirm";
import { CopyField } from "../../../ui/CopyField";
import { type Snapshot, seatName } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { useSeeds } from "../fair-deal/useSeeds";
import { CloseTable } from "./CloseTable";
import { Doorstep } from "./Doorstep";
import { TablePace } from "./TablePace";
import { TableRules } from "./TableRules";
import "./seating.css";

/** Whether to show `Challenged` in place of the game. Once accepted, the game sends the seed. */
export function useIsUnanswered(table: Snapshot | null): [boolean, () => void] {
  const [hasAccepted, setAccepted] = useState(() =>
    new URLSearchParams(here().search).has("accept"),
  );
  useEffect(() => void (hasAccepted && noteAddress(here().path)), []);
  const awaited = table?.yetToAccept ?? [];
  const isMine = awaited.includes(table?.you ?? -1);
  return [isMine ? !hasAccepted : awaited.length > 0, () => setAccepted(true)];
}

interface Props {
  table: Snapshot;
  send: Send;
  onAccept: () => void;
}

function Terms({ table }: { table: Snapshot }) {
  return (
    <div class="panel particulars">
      <TablePace table={table} />
      <TableRules table={table} />
      {table.inClub && (
        <p class="club-count">{t("online-counts-for", { club: table.inClub.club })}</p>
      )}
    </div>
  );
}

function Asked({ table, send, onAccept }: Props) {
  const seat = table.challenger ?? 0;
  const name = seatName(table, seat);
  const title = t(table.isRematch ? "seats-wants-rematch" : "seats-challenges-you", { name });
  return (
    <Doorstep table={table} seat={seat} title={title}>
      <Terms table={table} />
      <Button label={t("seats-accept")} look="large primary" onClick={onAccept} />
      <ConfirmButton
        label={t("seats-decline")}
        look="outline"
        question={t("seats-decline-title", { name })}
        means={t("seats-decline-means")}
        keep={t("seats-decline-keep")}
        onSure={() => send({ type: "close" })}
      >
        <BlockButton code={table.code} seat={seat} name={name} />
      </ConfirmButton>
    </Doorstep>
  );
}

function Asking({ table, send }: Props) {
  useSeeds(table, send);
  const { data: link } = useCall("invitations.link", table.strangers ? null : { code: table.code });
  const awaited = table.yetToAccept;
  const names = awaited.map((seat) => seatName(table, seat));
  const ifLive = t(table.clock ? "seats-asked-clock" : "seats-asked-live");
  return (
    <Doorstep table={table} seat={awaited[0]} title={t("seats-waiting-to-accept", { names })}>
      <div class="panel stack tight">
        <p>{table.slow ? t("seats-can-leave") : ifLive}</p>
        {!table.clock && <Button label={t("frame-go-home")} look="primary" href="/" />}
        {link && (
          <details>
            <summary>{t("seats-tell")}</summary>
            <CopyField label={t("invitation-send-link")} url={link.url} />
          </details>
        )}
      </div>
      <NotifyOffer />
      <Terms table={table} />
      <CloseTable table={table} send={send} look="outline" />
    </Doorstep>
  );
}

/** The whole page, while a challenge or a rematch waits for an answer. */
export function Challenged(props: Props) {
  useEffect(() => void expectNews(), []);
  const { table } = props;
  return table.yetToAccept.includes(table.you ?? -1) ? <Asked {...props} /> : <Asking {...props} />;
}
