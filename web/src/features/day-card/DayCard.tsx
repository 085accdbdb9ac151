import { dateOf } from "../../lib/days";
import { dated, formatted } from "../../lib/words";
import "./day-card.css";

/** A date as a card, on top of others that are face down. */
export function DayCard({ day }: { day: string }) {
  const date = dateOf(day);
  return (
    <span class="day-card" aria-hidden="true">
      <span>
        <small>{dated(date, { month: "short" })}</small>
        {formatted(date.getDate())}
      </span>
    </span>
  );
}
