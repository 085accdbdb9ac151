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
  /** Whose face it is under, if not the host's. */
  seat?: number;
  children: ComponentChildren;
}

/** One narrow column under the host's face, for a guest who has not yet come to the table. */
export function Doorstep({ table, title, seat = hostOf(table).seat, children }: Props) {
  const hero = (
    <div class="abreast doorstep">
      {seat >= 0 && <SeatFace table={table} seat={seat} />}
      <h1>{title}</h1>
    </div>
  );
  return (
    <Page title={title} hero={hero} felt>
      <div class="stack tight doorstep">{children}</div>
    </Page>
  );
}
