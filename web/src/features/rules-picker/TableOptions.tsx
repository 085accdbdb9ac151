import { useState } from "preact/hooks";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { PRESETS } from "./descriptions";
import { houseRulesIn, RulesPicker, type RulesProps } from "./RulesPicker";
import "./rules-picker.css";

/** One line that says what will be played, with every option behind it. */
export function TableOptions({ also, ...picker }: RulesProps & { also?: string }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const { choice, usual } = picker;
  const rules = { ...usual, ...choice.changes };
  const facts = [
    `${houseRulesIn(choice) ? "House" : t(PRESETS[choice.preset]?.label ?? [])} rules`,
    rules.single_round ? "one round" : rules.target && `to\u00a0${rules.target}`,
    also,
  ];
  return (
    <>
      <button type="button" class="table-options" onClick={() => setOpen(true)}>
        {facts.filter(Boolean).join(", ")}. <u>Change</u>
      </button>
      {isOpen && (
        <Dialog title="Options" onClose={close}>
          <Form class="stack" onSubmit={close}>
            <RulesPicker {...picker} />
            <Button label="Done" type="submit" look="primary" />
          </Form>
        </Dialog>
      )}
    </>
  );
}
