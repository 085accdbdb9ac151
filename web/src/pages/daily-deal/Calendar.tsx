import { useState } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import { dateOf, dayOf, spelledDay } from "../../lib/days";
import { signed } from "../../lib/numbers";
import type { PlayedDay } from "../../lib/wire";
import { IconButton } from "../../ui/Icon";

interface Props {
  today: string;
  chosen: string;
  /** Those of the chosen day's month. */
  scores: PlayedDay[];
}

function Days({ first, today, chosen, scores }: Props & { first: Date }) {
  const nth = (number: number) => new Date(first.getFullYear(), first.getMonth(), number);
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const cell = (number: number) => {
    const day = dayOf(nth(number));
    const score = scores.find((each) => each.day === day);
    const style = number === 1 ? { gridColumn: first.getDay() + 1 } : undefined;
    if (day > today && !score) {
      return (
        <span key={day} style={style} aria-hidden="true">
          {number}
        </span>
      );
    }
    return (
      <a
        key={day}
        style={style}
        class={score ? (score.extendsStreak ? "played on-time" : "played") : ""}
        href={`/daily?day=${day}`}
        aria-label={`${spelledDay(day)}: ${!score ? "not played" : score.resigned ? "you resigned" : signed(score.points)}`}
        aria-current={day === chosen && "date"}
      >
        {number} {score && <small>{score.resigned ? "–" : signed(score.points)}</small>}
      </a>
    );
  };
  return (
    <div class="calendar-days">
      {Array.from({ length: 7 }, (_, weekday) => (
        <b key={weekday} aria-hidden="true">
          {nth(1 + weekday - first.getDay()).toLocaleDateString([], { weekday: "narrow" })}
        </b>
      ))}
      {Array.from({ length }, (_, index) => cell(index + 1))}
    </div>
  );
}

export function Calendar(props: Props) {
  const [turned, turn] = useState(0);
  const chosen = dateOf(props.chosen);
  const first = new Date(chosen.getFullYear(), chosen.getMonth() + turned, 1);
  const { data } = useCall("daily.show", turned ? { day: dayOf(first) } : null);
  return (
    <div class="mat-plain calendar">
      <div class="abreast apart calendar-month">
        <IconButton icon="back" label="The month before" onClick={() => turn(turned - 1)} />
        <h3 aria-live="polite">
          {first.toLocaleDateString([], { month: "long", year: "numeric" })}
        </h3>
        <IconButton
          icon="next"
          label="The month after"
          disabled={dayOf(first).slice(0, 7) >= props.today.slice(0, 7)}
          onClick={() => turn(turned + 1)}
        />
      </div>
      <Days {...props} first={first} scores={turned ? (data?.month ?? []) : props.scores} />
      <p>A deal played on its day adds to your streak. One missed day doesn’t end it.</p>
    </div>
  );
}
