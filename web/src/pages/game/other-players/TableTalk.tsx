import { useState } from "preact/hooks";
import { useHasLasted } from "../../../lib/timing";
import { nameAt, type Snapshot } from "../connection/snapshot";
import { SeatFace } from "./SeatFace";

const PHRASE_DURATION = 4000;

/** What somebody has just said. */
export function TableTalk({ table }: { table: Snapshot }) {
  const [said, speaker = 0, words] = table.phrase ?? [];
  const [saidBeforeArriving] = useState(said);
  const isStale = useHasLasted(said, PHRASE_DURATION) || said === saidBeforeArriving;
  if (isStale) return null;
  return (
    <p class="abreast speech paper" role="status">
      <SeatFace table={table} seat={speaker} />
      <span>
        <bdi>{nameAt(table, speaker)}</bdi>: “{words}”
      </span>
    </p>
  );
}
