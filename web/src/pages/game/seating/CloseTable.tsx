import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import type { Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";

/** Calls off a table or a rematch before the deal. */
export function CloseTable({ table, send }: { table: Snapshot; send: Send }) {
  const [isAsking, setAsking] = useState(false);
  if (!table.canClose) return null;
  const label = table.isRematch ? "Cancel the rematch" : "Close this table";
  const keep = () => setAsking(false);
  const close = () => {
    send({ type: "close" });
    keep();
  };
  return (
    <>
      <Button label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={`${label}?`} onClose={keep}>
          <p>
            {table.isRematch ? "The offer is withdrawn" : "Its link and code stop working"}, and
            nobody wins or loses.
          </p>
          <div class="row fill">
            <Button label={label} onClick={close} />
            <Button label="Keep waiting" look="primary" data-first onClick={keep} />
          </div>
        </Dialog>
      )}
    </>
  );
}
