import type { ComponentChildren } from "preact";
import { type Snapshot, shortNameAt } from "../connection/snapshot";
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
      <p>
        <CloseTable table={table} send={send} />
      </p>
    </>
  );
}
