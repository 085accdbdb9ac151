import { useId, useRef, useState } from "preact/hooks";
import { t } from "../../lib/words";
import { Select, Switch, TextField } from "../../ui/Fields";
import { type HouseRule, isWithin, type Options, type Range } from "./houseRules";

interface NumberProps {
  label: string;
  range: Range;
  value: number;
  onChange: (value: number) => void;
}

/** What is typed stays here until it is in range, so a bad value is never passed on. */
function NumberField({ label, range, value, onChange }: NumberProps) {
  const [typed, setTyped] = useState<{ text: string; over: number }>();
  const before = useRef(value);
  const fault = useId();
  const [least, most] = range;
  const fits = (text: string) => text !== "" && isWithin(range, Number(text));
  const shown = typed?.over === value ? typed.text : String(value);
  function type(text: string) {
    // Typing 5000 passes through 500, which nobody chose.
    const kept = fits(text) ? Number(text) : before.current;
    setTyped({ text, over: kept });
    onChange(kept);
  }
  function reveal(event: Event) {
    const input = event.currentTarget as HTMLElement;
    // The browser's own bubble would repeat ours, and perhaps in another language.
    event.preventDefault();
    input.closest("details")?.setAttribute("open", "");
    input.focus({ preventScroll: true });
    input.scrollIntoView({ block: "center" });
  }
  return (
    <>
      <TextField
        label={label}
        type="number"
        inputMode="numeric"
        required
        min={least}
        max={most}
        value={shown}
        aria-invalid={!fits(shown)}
        aria-describedby={fits(shown) ? undefined : fault}
        onFocus={() => (before.current = value)}
        onText={type}
        onInvalid={reveal}
      />
      {!fits(shown) && (
        <p id={fault} class="error" role="alert">
          {t("house-rule-range", { least, most })}
        </p>
      )}
    </>
  );
}

interface Props {
  rule: HouseRule;
  value: Options[string] | undefined;
  onChange: (value: Options[string]) => void;
}

export function RuleField({ rule: { range, choices, ...rule }, value, onChange }: Props) {
  const label = t(rule.label);
  if (range) return <NumberField {...{ label, range, onChange }} value={Number(value)} />;
  if (choices) {
    const options = Object.entries(choices).map(([each, words]): [string, string] => [
      each,
      t(words),
    ]);
    return <Select label={label} options={options} value={String(value)} onChange={onChange} />;
  }
  const set = (on: boolean) => onChange(typeof value === "number" ? Number(on) : on);
  return <Switch label={label} checked={!!value} onChange={set} />;
}
