import type { ComponentChildren } from "preact";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Fields";
import { Words } from "../../ui/Words";
import { PRESETS } from "./descriptions";
import { applies, HOUSE_RULES, type Options, validChanges } from "./houseRules";
import { type RulesChoice, SHORT_TARGET } from "./options";
import { RuleField } from "./RuleField";

export interface RulesProps {
  choice: RulesChoice;
  /** Every option's value under the chosen preset. */
  usual: Options;
  onChange: (choice: RulesChoice) => void;
  /** The table's other options. */
  children?: ComponentChildren;
}

const ONE_ROUND = 0;
const LENGTHS = [ONE_ROUND, SHORT_TARGET, 100, 250];

/** Changes to the play or the scoring, as against the game's length. */
export const houseRulesIn = ({ changes }: RulesChoice) =>
  Object.keys(changes).filter((name) => name !== "target" && name !== "single_round").length;

export const lengthOf = (rules: Options) => (rules.single_round ? ONE_ROUND : Number(rules.target));

export function lengthLabel(target: number): string {
  if (target === ONE_ROUND) return t("house-rule-one-round");
  return t(target === SHORT_TARGET ? "house-rule-short" : "house-rule-to", { target });
}

export function RulesPicker({ choice, usual, onChange, children }: RulesProps) {
  const rules = { ...usual, ...choice.changes };
  const count = houseRulesIn(choice);
  const change = (options: Options) =>
    onChange({ ...choice, changes: validChanges({ ...rules, ...options }, usual) });
  /** The length is kept, but that Hollywood needs more than one round. */
  function startFrom(preset: string) {
    const { target, single_round } = choice.changes;
    const isOneRound = single_round && preset !== "hollywood";
    onChange({ preset, changes: isOneRound ? { single_round } : target ? { target } : {} });
  }
  const lengths = [...new Set([...LENGTHS, Number(usual.target), Number(rules.target)])]
    .filter((length) => length !== ONE_ROUND || !rules.hollywood)
    .sort((a, b) => a - b);
  return (
    <div class="stack rules-picker">
      <Choice
        legend={t("house-rule-length")}
        options={lengths.map((value) => ({ value, label: lengthLabel(value) }))}
        value={lengthOf(rules)}
        onChange={(length) =>
          change({ single_round: length === ONE_ROUND, target: length || Number(usual.target) })
        }
      />
      <div>
        <Choice
          legend={t("house-rule-rules")}
          options={Object.entries(PRESETS).map(([value, { label }]) => ({
            value,
            label: t(label),
          }))}
          value={choice.preset}
          onChange={startFrom}
        />
        <Words as="p" class="quiet" said={PRESETS[choice.preset]?.note ?? []} />
      </div>
      {children}
      <details>
        <summary>{count ? t("house-rule-all-changed", { count }) : t("house-rule-all")}</summary>
        {HOUSE_RULES.map((group) => (
          <fieldset key={group.title.id} class="house-rules">
            <legend>{t(group.title)}</legend>
            <Words as="p" class="quiet" said={group.note} />
            {group.rules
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
        {count > 0 && (
          <Button label={t("house-rule-undo")} onClick={() => startFrom(choice.preset)} />
        )}
      </details>
    </div>
  );
}
