import { Field, Switch } from "../ui/Fields";
import { PRESETS } from "./descriptions";

export type Options = Record<string, number | boolean | string>;

/** A preset, and the options that have been changed from it. */
export interface RulesChoice {
  preset: string;
  changes: Options;
}

interface Props {
  choice: RulesChoice;
  /** Every option's value under the chosen preset. */
  usual: Options;
  onChange: (choice: RulesChoice) => void;
}

const NUMBERS = [
  ["target", "Play to", 1, 1000],
  ["knock_limit", "Knock limit", 0, 10],
  ["gin_bonus", "Gin bonus", 0, 500],
  ["undercut_bonus", "Undercut bonus", 0, 500],
  ["big_gin_bonus", "Big gin bonus", 0, 500],
  ["game_bonus", "Game bonus", 0, 500],
  ["box_bonus", "Each round won", 0, 500],
] as const;

const SWITCHES = [
  ["single_round", "One round decides the game"],
  ["big_gin", "Big gin is allowed"],
  ["tie_undercuts", "A tie is an undercut"],
  ["oklahoma", "The upcard sets the knock limit"],
  ["spade_doubles", "A spade upcard doubles the round"],
  ["shutout_doubles", "A shutout doubles the game bonus"],
  ["hollywood", "Score three games at once"],
  ["open_pile", "Players may look through the pile"],
] as const;

const DEALERS = { alternate: "In turn", winner: "The winner", loser: "The loser" };

export function RulesPicker({ choice, usual, onChange }: Props) {
  const rules = { ...usual, ...choice.changes };
  const changed = Object.keys(choice.changes).length;
  const set = (name: string, value: Options[string]) => {
    const { [name]: _, ...others } = choice.changes;
    onChange({ ...choice, changes: value === usual[name] ? others : { ...others, [name]: value } });
  };
  return (
    <div class="rules-picker">
      <Field label="Rules">
        <select
          value={choice.preset}
          onChange={(event) => onChange({ preset: event.currentTarget.value, changes: {} })}
        >
          {Object.entries(PRESETS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      <p class="quiet">
        {PRESETS[choice.preset]?.note}{" "}
        {!rules.single_round && !!rules.target && `First to ${rules.target}.`}
      </p>
      <details>
        <summary>House rules{changed > 0 && ` (${changed} changed)`}</summary>
        <div class="numbers">
          {NUMBERS.map(([name, label, min, max]) => (
            <Field key={name} label={label}>
              <input
                type="number"
                required
                min={min}
                max={max}
                value={String(rules[name] ?? "")}
                onInput={({ currentTarget: { value } }) =>
                  set(name, value === "" ? "" : Number(value))
                }
                onInvalid={(event) =>
                  event.currentTarget.closest("details")?.setAttribute("open", "")
                }
              />
            </Field>
          ))}
          <Field label="Who deals next">
            <select
              value={String(rules.next_dealer)}
              onChange={(event) => set("next_dealer", event.currentTarget.value)}
            >
              {Object.entries(DEALERS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </Field>
        </div>
        <p class="quiet">
          A knock limit of 0 means gin only. The last two bonuses are added after the game.
        </p>
        {SWITCHES.map(([name, label]) => (
          <Switch
            key={name}
            label={label}
            checked={!!rules[name]}
            onChange={(on) => set(name, on)}
          />
        ))}
        {rules.oklahoma && (
          <Switch
            label="An ace upcard allows a knock with 1"
            checked={!!rules.oklahoma_ace_limit}
            onChange={(on) => set("oklahoma_ace_limit", Number(on))}
          />
        )}
        {changed > 0 && (
          <button type="button" class="button" onClick={() => onChange({ ...choice, changes: {} })}>
            Undo my changes
          </button>
        )}
      </details>
    </div>
  );
}
