import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface SwitchProps {
  label: string;
  note?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  legend: string;
  options: { value: T; label: ComponentChildren; note?: ComponentChildren }[];
  value: T;
  onChange: (value: T) => void;
  /** A row of short options, or a list of tiles with room for notes. */
  look?: "row" | "tiles";
}

export function Choice<T>({ legend, options, value, onChange, look = "row" }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={`choices choices-${look}`}>
        {options.map((option) => (
          <label key={String(option.value)} class={option.value === value ? "chosen" : ""}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.label}
              {option.note && <small>{option.note}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}
