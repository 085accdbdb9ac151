import { useState } from "preact/hooks";
import { useHasLasted } from "../../../lib/timing";
import { t } from "../../../lib/words";
import { type Snapshot, seatName } from "../connection/snapshot";
import { SeatFace } from "./SeatFace";

const PHRASE_DURATION = 4000;

/** What somebody has just said. */
export function TableTalk({ table }: { table: Snapshot }) {
  const [said, speaker = 0, phrase] = table.phrase ?? [];
  const [saidBeforeArriving] = useState(said);
  const isStale = useHasLasted(said, PHRASE_DURATION) || said === saidBeforeArriving;
  if (isStale || !phrase) return null;
  const name = seatName(table, speaker);
  return (
    <p class="abreast speech paper" role="status">
      <SeatFace table={table} seat={speaker} />
      <span>
        {speaker === table.you
          ? t("company-you-say", { phrase })
          : t("company-says", { name, phrase })}
      </span>
    </p>
  );
}
