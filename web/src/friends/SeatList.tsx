import type { ComponentChildren } from "preact";
import { isAway, type Picture, type Seat } from "../game/picture";

function status(seat: Seat): string {
  if (!seat.name) return "waiting";
  if (seat.bot) return "computer";
  if (seat.resigned) return "resigned";
  if (seat.stoodIn) return "a bot is standing in";
  return seat.here ? "here" : "away";
}

function team(table: Picture, seat: number): string | false {
  if (table.format === "chouette") return seat === 0 ? "The box" : "The team";
  return table.format === "partnership" && `Team ${(seat % 2) + 1}`;
}

interface Props {
  table: Picture;
  control: (seat: number) => ComponentChildren;
}

export function SeatList({ table, control }: Props) {
  return (
    <ul class="seat-list">
      {table.seats.map((seat, number) => (
        <li key={number}>
          <span class={`presence ${seat.name && !isAway(seat) ? "present" : ""}`} />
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
