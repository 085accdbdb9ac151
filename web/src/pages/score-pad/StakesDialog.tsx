import { useState } from "preact/hooks";
import { StakesFields } from "../../features/stakes/StakesFields";
import { useAttempt } from "../../lib/useAttempt";
import type { PadSetting } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { type Entry, newId } from "./pads";

interface Props {
  setting: PadSetting;
  write: (entry: Entry) => Promise<void>;
  onClose: () => void;
}

/** On a club's pad, they are all of the setting that may change. */
export function StakesDialog({ setting, write, onClose }: Props) {
  const [stakes, setStakes] = useState(setting.stakes ?? null);
  const { attempt, isBusy, error } = useAttempt();
  const keep = () => write({ kind: "setting", id: newId(), setting: { ...setting, stakes } });
  return (
    <Dialog title={t("pad-stakes")} onClose={onClose}>
      <Form class="stack" onSubmit={() => attempt(() => keep().then(onClose))}>
        <StakesFields stakes={stakes} onChange={setStakes} />
        <Alert text={error} />
        <Button label={t("common-done")} type="submit" look="primary" aria-busy={isBusy} />
      </Form>
    </Dialog>
  );
}
