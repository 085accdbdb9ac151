import { type ComponentChildren, Fragment } from "preact";
import type { Seat } from "../../../lib/wire";
import { type Saying, say, t } from "../../../lib/words";
import { Words } from "../../../ui/Words";
import { partnersOf, type Snapshot, seatName } from "../connection/snapshot";
import { isMissed } from "../other-players/absence";
import { SeatFace } from "../other-players/SeatFace";
import "./seating.css";

function status({ slow }: Snapshot, seat: Seat): Saying | false {
  if (!seat.name) return false;
  if (seat.bot) return say("seats-computer");
  if (seat.forfeited) return say(slow ? "seats-out-of-time" : "seats-left");
  if (seat.resigned) return say("seats-resigned");
  if (seat.learning) return say("seats-is-learning");
  if (seat.stoodIn) return say("seats-played-for");
  return seat.here ? say("seats-here") : !slow && say("seats-away");
}

function role(table: Snapshot, seat: number): Saying | false {
  const isChouette = table.format === "chouette";
  if (isChouette && seat === 0) return say("seats-alone");
  if (isChouette && table.inPlay.flat().includes(seat)) return say("seats-captain");
  if (partnersOf(table).includes(seat)) return say("seats-partner");
  if (isChouette) return say("seats-in-team");
  if (table.format !== "partnership" || seat === table.you) return false;
  return table.you === null ? say("seats-team", { number: (seat % 2) + 1 }) : say("seats-opponent");
}

function title(table: Snapshot, seat: number): string {
  const name = seatName(table, seat);
  return seat === table.you ? t("seats-yours", { name }) : name || t("seats-free");
}

interface Props {
  table: Snapshot;
  control: (seat: number) => ComponentChildren;
}

export function SeatList({ table, control }: Props) {
  return (
    <ul class="seat-list">
      {table.seats.map((seat, number) => (
        <li key={number} class={isMissed(table, number) && !seat.learning ? "row awaited" : "row"}>
          <SeatFace table={table} seat={number} />
          <span>
            <b>
              <bdi>{title(table, number)}</bdi>
            </b>
            <small>
              {[
                role(table, number),
                status(table, seat),
                seat.allowsHelp && say("seats-allows-hints"),
              ]
                .filter((label) => label !== false)
                .map((label, place) => (
                  <Fragment key={label.id}>
                    {place > 0 && " · "}
                    <Words said={label} />
                  </Fragment>
                ))}
            </small>
          </span>
          {control(number)}
        </li>
      ))}
    </ul>
  );
}
