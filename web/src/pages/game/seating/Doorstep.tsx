import type { ComponentChildren } from "preact";
import { shownName } from "../../../features/invitations/names";
import { Page } from "../../../ui/Page";
import type { Snapshot } from "../connection/snapshot";
import { SeatFace } from "../other-players/SeatFace";

/** The first person there. At a rematch, the first seat may be free. */
export function hostOf({ seats, you }: Snapshot) {
  const seat = seats.findIndex(({ name, bot }, number) => name && !bot && number !== you);
  return { seat, name: shownName(seats[seat]?.name ?? "") };
}

interface Props {
  table: Snapshot;
  title: string;
  children: ComponentChildren;
}

/** One narrow column under the host's face, for a guest who has not yet come to the table. */
export function Doorstep({ table, title, children }: Props) {
  const host = hostOf(table);
  const hero = (
    <div class="abreast doorstep">
      {host.name && <SeatFace table={table} seat={host.seat} />}
      <h1>{title}</h1>
    </div>
  );
  return (
    <Page title={title} hero={hero} felt>
      <div class="stack tight doorstep">{children}</div>
    </Page>
  );
}
