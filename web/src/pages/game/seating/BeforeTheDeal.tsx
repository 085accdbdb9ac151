import type { ComponentChildren } from "preact";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { wayBack } from "../club/words";
import { isInTournament, type Snapshot, shortNameAt } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { isMissed } from "../other-players/absence";
import { SeatFace } from "../other-players/SeatFace";
import { CloseTable } from "./CloseTable";

interface Props {
  table: Snapshot;
  send: Send;
  children: ComponentChildren;
}

/** A full table that waits for somebody to come to it. */
export function BeforeTheDeal({ table, send, children }: Props) {
  return (
    <>
      <ul class="gathering">
        {table.seats.map((_, number) => (
          <li key={number} class={isMissed(table, number) ? "awaited" : ""}>
            <SeatFace table={table} seat={number} />
            <bdi>{shortNameAt(table, number, 10)}</bdi>
          </li>
        ))}
      </ul>
      {children}
      {isInTournament(table) && !table.slow && table.you !== null && (
        <p class="club-wait">{t("online-wait-live")}</p>
      )}
      <p>
        {table.inClub?.place && !table.slow && <Button {...wayBack(table.inClub)} look="outline" />}
        <CloseTable table={table} send={send} />
      </p>
    </>
  );
}
