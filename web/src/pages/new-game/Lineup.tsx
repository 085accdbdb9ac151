import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./lineup.css";

interface Option {
  value: string;
  picture: ComponentChildren;
  label: string;
  /** A short line under the label. */
  mark: ComponentChildren;
  note: ComponentChildren;
  /** Stands under the label in the row, in place of the mark and the note. */
  caption?: ComponentChildren;
}

interface Props {
  legend: string;
  isLadder?: boolean;
  options: Option[];
  value: string;
  onChange: (value: string) => void;
}

/** A choice of pictures: a row of cards, or where there is no room for those, one card at a time. */
export function Lineup({ legend, isLadder, options, value, onChange }: Props) {
  const name = useId();
  const look = (option: Option) => (option.value === value ? "chosen" : "");
  return (
    <fieldset class={isLadder ? "ladder" : "lineup"}>
      <legend class="unseen">{legend}</legend>
      {/* The chosen one, large. All lie in one place, so the tallest sets the height and nothing jumps. */}
      <div class="lineup-stage" aria-hidden="true">
        {options.map((option) => (
          <div key={option.value} class={look(option)}>
            {option.picture}
            <div>
              <b>{option.label}</b>
              <small>{option.mark}</small>
              <p>{option.note}</p>
            </div>
          </div>
        ))}
      </div>
      <div class={isLadder ? "covered rungs" : "covered lineup-options"}>
        {options.map((option, rung) => (
          <label key={option.value} class={look(option)} style={{ "--rung": rung }}>
            {option.picture}
            <b>{option.label}</b>
            {option.caption ??
              [option.mark, option.note].map((line, n) => <small key={n}>{line}</small>)}
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
