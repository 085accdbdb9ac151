import { useState } from "preact/hooks";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { type Snapshot, shortNameAt } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { Notice } from "./Notice";
import { endingWait } from "./questions";

/** A slow game's limit has run out. This stays for as long as the late player has not moved. */
export function OutOfTime({ table, seat, send }: { table: Snapshot; seat: number; send: Send }) {
  const [isAsking, setAsking] = useState(false);
  if (seat === table.you) {
    const name = shortNameAt(table, seat ? 0 : 1, 12);
    const isDuel = table.seats.length === 2;
    const words = isDuel ? t("company-you-are-late", { name }) : t("company-you-are-late-of-many");
    return <Notice words={words} isTrouble />;
  }
  const asked = endingWait(table, seat, send);
  return (
    <>
      <Notice words={t("company-is-late", { name: shortNameAt(table, seat, 12) })}>
        <Button label={asked.label} onClick={() => setAsking(true)} />
      </Notice>
      {isAsking && <Confirm {...asked} onClose={() => setAsking(false)} />}
    </>
  );
}
