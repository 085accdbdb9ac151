import { useApi } from "../../../lib/backend/api";
import type { Outline } from "../../../lib/wire";
import { Alert } from "../../../ui/Alert";
import { Dialog } from "../../../ui/Dialog";
import { Words } from "../../../ui/Words";
import type { Snapshot } from "../connection/snapshot";
import { RulesInForce } from "./RulesInForce";

/** The tutorial's recap and this table's rules, read without leaving the game. */
export function HowToPlay({ table, onClose }: { table: Snapshot; onClose: () => void }) {
  const { data, error } = useApi<Outline>("lessons/basics");
  return (
    <Dialog title="How to play" onClose={onClose}>
      <Alert text={error} />
      <ol class="how-to-play">
        {data?.recap.map((point) => (
          <li key={point}>
            <Words text={point} />
          </li>
        ))}
      </ol>
      <RulesInForce table={table} open={table.rules.name !== "Standard"} />
      <button type="button" class="button primary" onClick={onClose}>
        Back to the game
      </button>
    </Dialog>
  );
}
