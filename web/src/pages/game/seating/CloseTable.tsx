import { t } from "../../../lib/words";
import type { Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { AskFirst } from "./AskFirst";

/** Calls off a table or a rematch before the deal. */
export function CloseTable({ table, send }: { table: Snapshot; send: Send }) {
  if (!table.canClose) return null;
  const { isRematch } = table;
  return (
    <AskFirst
      label={t(isRematch ? "seats-cancel-rematch" : "seats-close")}
      question={t(isRematch ? "seats-cancel-rematch-title" : "seats-close-title")}
      means={t(isRematch ? "seats-cancel-rematch-means" : "seats-close-means")}
      onSure={() => send({ type: "close" })}
    />
  );
}
