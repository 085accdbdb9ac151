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
}

interface Props {
  legend: string;
  options: Option[];
  value: string;
  onChange: (value: string) => void;
}

/** The chosen option, large. All lie in one place, so the tallest sets the height and nothing jumps. */
export function Stage({ options, value }: Pick<Props, "options" | "value">) {
  return (
    <div class="lineup-stage" aria-hidden="true">
      {options.map((option) => (
        <div key={option.value} class={option.value === value ? "chosen" : ""}>
          {option.picture}
          <div>
            <b>{option.label}</b>
            <small>{option.mark}</small>
            <p>{option.note}</p>
          </div>
        </div>
      ))}
    </div>
  );
}

/** A choice of pictures: a row of cards, or where there is no room for those, one card at a time. */
export function Lineup({ legend, options, value, onChange }: Props) {
  const name = useId();
  return (
    <fieldset class="lineup">
      <legend class="unseen">{legend}</legend>
      <Stage options={options} value={value} />
      <div class="lineup-options">
        {options.map((option) => (
          <label key={option.value} class={option.value === value ? "chosen" : ""}>
            {option.picture}
            <b>{option.label}</b> <small>{option.mark}</small> <small>{option.note}</small>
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
