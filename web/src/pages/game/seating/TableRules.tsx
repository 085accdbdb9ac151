import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Dialog } from "../../../ui/Dialog";
import { LinkRow } from "../../../ui/LinkRow";
import type { Snapshot } from "../connection/snapshot";
import { RulesInForce } from "../menu/RulesInForce";

/** The rules' name and the game's length. The rest is a tap away. */
export function TableRules({ table }: { table: Snapshot }) {
  const [isOpen, setOpen] = useState(false);
  const points = table.sheet.target;
  return (
    <>
      <LinkRow
        title={t(table.rules.name)}
        note={points ? t("invitation-to-points", { points }) : t("invitation-one-round")}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t("invitation-rules-title")} onClose={() => setOpen(false)}>
          <RulesInForce table={table} open />
        </Dialog>
      )}
    </>
  );
}
