import type { ComponentChildren } from "preact";
import type { Seat } from "../../../lib/wire";
import { isAway, partnersOf, type Snapshot } from "../connection/snapshot";
import { SeatFace } from "../other-players/SeatFace";
import "./seating.css";

function status(seat: Seat): string {
  if (!seat.name) return "";
  if (seat.bot) return "computer";
  if (seat.resigned) return "resigned";
  if (seat.stoodIn) return "the computer is standing in";
  return seat.here ? "here" : "away";
}

function team(table: Snapshot, seat: number): string | false {
  if (partnersOf(table).includes(seat)) return "Your partner";
  if (table.format === "chouette") return seat === 0 ? "Plays alone" : "The team";
  if (table.format !== "partnership" || seat === table.you) return false;
  return table.you === null ? `Team ${(seat % 2) + 1}` : "Opponent";
}

interface Props {
  table: Snapshot;
  control: (seat: number) => ComponentChildren;
}

export function SeatList({ table, control }: Props) {
  return (
    <ul class="seat-list">
      {table.seats.map((seat, number) => (
        <li key={number} class={isAway(seat) ? "row awaited" : "row"}>
          <SeatFace table={table} seat={number} />
          <span>
            <b>
              <bdi>{seat.name || "Free seat"}</bdi>
              {number === table.you && " (you)"}
            </b>
            <small>
              {[team(table, number), status(seat), seat.allowsHelp && "allows hints"]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </span>
          {control(number)}
        </li>
      ))}
    </ul>
  );
}
