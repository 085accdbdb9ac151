import { say, t } from "../../../lib/words";
import { ConfirmButton } from "../../../ui/Confirm";
import type { Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";

function wordsFor({ isRematch, challenger, strangers }: Snapshot) {
  const withdrawn = say("seats-cancel-means");
  if (isRematch)
    return [say("seats-cancel-rematch"), say("seats-cancel-rematch-title"), withdrawn] as const;
  if (challenger !== null)
    return [say("seats-cancel-challenge"), say("seats-cancel-challenge-title"), withdrawn] as const;
  const means = say(strangers ? "seats-decline-means" : "seats-close-means");
  return [say("seats-close"), say("seats-close-title"), means] as const;
}

/** Calls off a table, a challenge or a rematch before the deal. */
export function CloseTable({ table, send, look }: { table: Snapshot; send: Send; look?: string }) {
  if (!table.canClose) return null;
  const [label, question, means] = wordsFor(table);
  return (
    <ConfirmButton
      label={t(label)}
      look={look}
      question={t(question)}
      means={t(means)}
      keep={t("seats-keep-waiting")}
      onSure={() => send({ type: "close" })}
    />
  );
}
