import { when } from "../../lib/days";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Confirm } from "../../ui/Confirm";
import { Scoreboard } from "./Scoreboard";
import { drop, type Unsent } from "./unsent";

/** A result that the server would not take. Only its player deletes it. */
export function RefusedDialog({ unsent, onClose }: { unsent: Unsent; onClose: () => void }) {
  return (
    <Confirm
      question={t("result-refused-title")}
      means={t("result-typed-when", { when: when(unsent.typedAt) })}
      label={t("result-delete")}
      keep={t("result-keep")}
      onSure={() => drop(unsent)}
      onClose={onClose}
    >
      <Scoreboard names={unsent.names} points={unsent.points} />
      <Alert text={unsent.refusal && t(unsent.refusal)} />
    </Confirm>
  );
}
