import type { ComponentChildren } from "preact";
import { Choice, Switch } from "../../ui/Fields";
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
  if (!range && !choices) {
    const set = (on: boolean) => onChange(typeof value === "number" ? Number(on) : on);
    return <Switch label={label} checked={!!value} onChange={set} />;
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is one
    <label class="field">
      <span>{label}</span>
      {choices ? (
        <select value={String(value)} onChange={(event) => onChange(event.currentTarget.value)}>
          {Object.entries(choices).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </select>
      ) : (
        <input
          type="number"
          required
          min={range?.[0]}
          max={range?.[1]}
          value={String(value ?? "")}
          onInput={({ currentTarget: box }) => onChange(box.value === "" ? "" : Number(box.value))}
          onInvalid={(event) => event.currentTarget.closest("details")?.setAttribute("open", "")}
        />
      )}
    </label>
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
          options={Object.entries(PRESETS).map(([value, { label }]) => ({ value, label }))}
          value={choice.preset}
          onChange={(preset) => onChange({ preset, changes: {} })}
        />
        <p class="quiet">{PRESETS[choice.preset]?.note}</p>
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
          <button type="button" class="button" onClick={() => onChange({ ...choice, changes: {} })}>
            Undo my changes
          </button>
        )}
      </details>
    </div>
  );
}
