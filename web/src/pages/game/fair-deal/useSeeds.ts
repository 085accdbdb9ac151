import { useEffect } from "preact/hooks";
import { dealsAwaitingMe, type Snapshot } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { readyMessage, seedsWanted } from "./notes";

const RETRY = 4000;

/** Only a live game's later deals wait for a button, as there is a showdown to read first. */
export function useSeeds(table: Snapshot, send: Send) {
  const isDue = table.slow || (!table.board && dealsAwaitingMe(table).length);
  const wanted = isDue
    ? seedsWanted(table)
        .map(({ number }) => number)
        .join()
    : "";
  useEffect(() => {
    if (!wanted) return;
    const ready = () => send(readyMessage(table));
    ready();
    const retry = setInterval(ready, RETRY);
    return () => clearInterval(retry);
  }, [wanted]);
}
