import { useCall } from "../../../lib/backend/api";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Words } from "../../../ui/Words";
import { hasStandardRules, type Snapshot } from "../connection/snapshot";
import { RulesInForce } from "./RulesInForce";

/** The tutorial's recap and this table's rules, read without leaving the game. */
export function HowToPlay({ table, onClose }: { table: Snapshot; onClose: () => void }) {
  const { data, error } = useCall("lessons.outline", { name: "basics" });
  return (
    <Dialog title={t("menu-how-to-play")} onClose={onClose}>
      <Alert text={error} />
      <ol class="how-to-play">
        {data?.recap.map((point) => (
          <Words as="li" key={point.id} said={point} />
        ))}
      </ol>
      <RulesInForce table={table} open={!hasStandardRules(table)} />
      <Button label={t("menu-back-to-game")} look="primary" onClick={onClose} />
    </Dialog>
  );
}
