import type { ComponentChildren } from "preact";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Choice, Select, Switch, TextField } from "../../ui/Fields";
import { PRESETS } from "./descriptions";
import { applies, HOUSE_RULES, type HouseRule, type Options, withoutConflicts } from "./houseRules";

/** A preset, and the options that have been changed from it. */
export interface RulesChoice {
  preset: string;
  changes: Options;
}

export interface RulesProps {
  choice: RulesChoice;
  /** Every option's value under the chosen preset. */
  usual: Options;
  onChange: (choice: RulesChoice) => void;
  /** The table's other options. */
  children?: ComponentChildren;
}

const ONE_ROUND = 0;
const LENGTHS = [ONE_ROUND, 50, 100, 250];

/** Changes to the play or the scoring, as against the game's length. */
export const houseRulesIn = ({ changes }: RulesChoice) =>
  Object.keys(changes).filter((name) => name !== "target" && name !== "single_round").length;

interface FieldProps {
  rule: HouseRule;
  value: Options[string] | undefined;
  onChange: (value: Options[string]) => void;
}

function RuleField({ rule: { label, range, choices }, value, onChange }: FieldProps) {
  if (choices) {
    const options = Object.entries(choices);
    return <Select label={label} options={options} value={String(value)} onChange={onChange} />;
  }
  if (!range) {
    const set = (on: boolean) => onChange(typeof value === "number" ? Number(on) : on);
    return <Switch label={label} checked={!!value} onChange={set} />;
  }
  return (
    <TextField
      label={label}
      type="number"
      required
      min={range[0]}
      max={range[1]}
      value={String(value ?? "")}
      onText={(text) => onChange(text && Number(text))}
      onInvalid={(event) => event.currentTarget.closest("details")?.setAttribute("open", "")}
    />
  );
}

export function RulesPicker({ choice, usual, onChange, children }: RulesProps) {
  const rules = { ...usual, ...choice.changes };
  const changed = houseRulesIn(choice);
  const change = (options: Options) => {
    const all = Object.entries(withoutConflicts({ ...rules, ...options }));
    const changes = Object.fromEntries(all.filter(([name, value]) => value !== usual[name]));
    onChange({ ...choice, changes });
  };
  const lengths = [...new Set([...LENGTHS, Number(usual.target), Number(rules.target)])]
    .filter((length) => length !== ONE_ROUND || !rules.hollywood || rules.single_round)
    .sort((a, b) => a - b);
  return (
    <div class="stack rules-picker">
      <div>
        <Choice
          legend="Rules"
          options={Object.entries(PRESETS).map(([value, { label }]) => ({
            value,
            label: t(label),
          }))}
          value={choice.preset}
          onChange={(preset) => onChange({ preset, changes: {} })}
        />
        <p class="quiet">{t(PRESETS[choice.preset]?.note ?? [])}</p>
      </div>
      <Choice
        legend="Length of the game"
        options={lengths.map((value) => ({ value, label: value ? `To ${value}` : "One round" }))}
        value={rules.single_round ? ONE_ROUND : rules.target}
        onChange={(length) =>
          change({ single_round: length === ONE_ROUND, target: length || Number(usual.target) })
        }
      />
      {children}
      <details>
        <summary>House rules{changed > 0 && ` (${changed} changed)`}</summary>
        {Object.entries(HOUSE_RULES).map(([title, group]) => (
          <fieldset key={title} class="house-rules">
            <legend>{title}</legend>
            {group
              .filter((rule) => applies(rule, rules))
              .map((rule) => (
                <RuleField
                  key={rule.name}
                  rule={rule}
                  value={rules[rule.name]}
                  onChange={(value) => change({ [rule.name]: value })}
                />
              ))}
          </fieldset>
        ))}
        {changed > 0 && (
          <Button label="Undo my changes" onClick={() => onChange({ ...choice, changes: {} })} />
        )}
      </details>
    </div>
  );
}
