import { useCall } from "../../../lib/backend/api";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Words } from "../../../ui/Words";
import type { Snapshot } from "../connection/snapshot";
import { RulesInForce } from "./RulesInForce";

/** The tutorial's recap and this table's rules, read without leaving the game. */
export function HowToPlay({ table, onClose }: { table: Snapshot; onClose: () => void }) {
  const { data, error } = useCall("lessons.outline", { name: "basics" });
  return (
    <Dialog title="How to play" onClose={onClose}>
      <Alert text={error} />
      <ol class="how-to-play">
        {data?.recap.map((point) => (
          <Words as="li" key={point} text={point} />
        ))}
      </ol>
      <RulesInForce table={table} open={table.rules.name !== "Standard"} />
      <Button label="Back to the game" look="primary" onClick={onClose} />
    </Dialog>
  );
}
