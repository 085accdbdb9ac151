import type { ComponentChildren, ComponentProps } from "preact";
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
    <label class="abreast apart switch">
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
      <div class={look === "row" ? "choices choices-row covered" : "choices choices-tiles"}>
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

interface SelectProps<T> {
  label: string;
  options: [value: T, words: string][];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T>({ label, options, value, onChange }: SelectProps<T>) {
  const choose = (index: number) => options[index] && onChange(options[index][0]);
  return (
    <Field label={label}>
      <select value={String(value)} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(([each, words]) => (
          <option key={each} value={String(each)}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

type TextProps = ComponentProps<"input"> & { label: string; onText: (text: string) => void };

export function TextField({ label, onText, ...input }: TextProps) {
  return (
    <Field label={label}>
      <input onInput={(event) => onText(event.currentTarget.value)} {...input} />
    </Field>
  );
}
