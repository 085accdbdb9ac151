import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { PRESETS } from "./descriptions";
import { houseRulesIn, lengthLabel, lengthOf, RulesPicker, type RulesProps } from "./RulesPicker";
import "./rules-picker.css";

/** Players are not offered `competition`, so one that was stored shows as the house rule it is. */
function asOffered({ choice, usual }: RulesProps) {
  if (choice.preset !== "competition") return { choice, usual };
  return {
    choice: { preset: "standard", changes: { big_gin: false, ...choice.changes } },
    usual: { ...usual, big_gin: true },
  };
}

interface Props extends RulesProps {
  also?: string;
  /** An option that matters more than the rules. */
  first?: ComponentChildren;
}

/** One line that says what will be played, with every option behind it. */
export function TableOptions({ also, first, ...picker }: Props) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const { choice, usual } = asOffered(picker);
  const preset = PRESETS[choice.preset];
  const labels = [
    preset && !houseRulesIn(choice) ? t(preset.name) : t("variant-rules-house"),
    lengthLabel(lengthOf({ ...usual, ...choice.changes })),
    also,
  ];
  return (
    <>
      <button type="button" class="table-options" onClick={() => setOpen(true)}>
        {labels.filter(Boolean).join(" · ")} <u>{t("house-rule-change")}</u>
      </button>
      {isOpen && (
        <Dialog title={t("house-rule-options")} onClose={close}>
          <Form class="stack" onSubmit={close}>
            {first}
            <RulesPicker {...picker} choice={choice} usual={usual} />
            <Button label={t("common-done")} type="submit" look="primary" />
          </Form>
        </Dialog>
      )}
    </>
  );
}
