import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { isAway, type Snapshot, shortNameAt } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { Notice } from "./Notice";
import { askingComputer, slowingDown } from "./questions";
import "./other-way.css";

/** A friend keeps a live game waiting. Slowing it comes first, as that costs nobody anything. */
export function HeldUp({ table, seat, send }: { table: Snapshot; seat: number; send: Send }) {
  const [asked, setAsked] = useState<"slow" | "computer">();
  const close = () => setAsked(undefined);
  const name = shortNameAt(table, seat, 12);
  const words = isAway(table.seats[seat])
    ? t(table.board ? "company-is-away" : "company-is-not-here", { name })
    : t("company-is-slow", { name });
  return (
    <>
      <Notice words={words}>
        <Button label={t("company-make-slow")} onClick={() => setAsked("slow")} />
      </Notice>
      {asked === "slow" && (
        <Confirm {...slowingDown(table, send)} onClose={close}>
          <button type="button" class="other-way" onClick={() => setAsked("computer")}>
            {t("company-or-computer", { name })}
          </button>
        </Confirm>
      )}
      {asked === "computer" && <Confirm {...askingComputer(table, seat, send)} onClose={close} />}
    </>
  );
}
