import { dateOf } from "../../lib/days";
import "./day-card.css";

/** A date as a card, on top of others that are face down. */
export function DayCard({ day }: { day: string }) {
  const date = dateOf(day);
  return (
    <span class="day-card" aria-hidden="true">
      <span>
        <small>{date.toLocaleDateString([], { month: "short" })}</small>
        {date.getDate()}
      </span>
    </span>
  );
}

export const streakWords = (days: number) => `${days}-day streak`;
