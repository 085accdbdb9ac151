// What this browser knows of its own past at a table, so that news is told once and not missed.
import { useEffect } from "preact/hooks";
import { useStored } from "../../../lib/storage";
import type { Snapshot } from "../connection/snapshot";
import { isLiveWithFriends } from "./absence";

const NOTHING = {
  /** How far it had come while seats were still free. */
  place: "" as "" | "invited" | "seated",
  resigned: [] as number[],
  standInMoves: 0,
  clockMoves: 0,
  rematch: "",
  /** Whether it last knew the game as a live one. */
  wasLive: false,
};

export const useTold = (id: string) => useStored(`told:${id}`, NOTHING);

export function useNotePlace(id: string, table: Snapshot | null) {
  const [{ place }, update] = useTold(id);
  const isSeated = table && table.you !== null;
  const isSeating = table?.status === "seating";
  useEffect(() => {
    const now = isSeated ? (isSeating ? "seated" : "") : place || (isSeating ? "invited" : "");
    if (now !== place) update({ place: now });
  }, [isSeated, isSeating]);
  const isLive = !!table && isLiveWithFriends(table);
  useEffect(() => void (isLive && update({ wasLive: true })), [isLive]);
}
