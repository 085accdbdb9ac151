import { useState } from "preact/hooks";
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
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Dialog title={`${label}?`} onClose={keep}>
          <p>
            {table.isRematch ? "The offer is withdrawn" : "Its link and code stop working"}, and
            nobody wins or loses.
          </p>
          <div class="row fill">
            <button type="button" class="button" onClick={close}>
              {label}
            </button>
            <button type="button" class="button primary" data-first onClick={keep}>
              Keep waiting
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
