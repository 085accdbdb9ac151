import { t } from "../../../lib/words";
import { ConfirmButton } from "../../../ui/Confirm";
import { type Snapshot, seatName, shortNameAt } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { Notice } from "./Notice";

/** An opponent in a tournament is late. */
export function NotCome({ table, seat, send }: { table: Snapshot; seat: number; send: Send }) {
  return (
    <Notice words={t("company-never-came", { name: shortNameAt(table, seat, 12) })}>
      <ConfirmButton
        label={t("company-take-win")}
        look="primary"
        question={t("company-take-win-title")}
        means={t("online-not-come-means", { name: seatName(table, seat) })}
        keep={t("seats-keep-waiting")}
        onSure={() => send({ type: "take_win", seat })}
      />
    </Notice>
  );
}
