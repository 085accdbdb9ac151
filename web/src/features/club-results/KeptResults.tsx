import { loadedLater } from "../../lib/router/loadedLater";
import { useStored } from "../../lib/storage";

const Courier = loadedLater(() => import("./Courier").then((module) => module.Courier));

/** On every page of a server. Nothing more is downloaded unless a result is waiting. */
export function KeptResults() {
  const [{ results }] = useStored("unsent", { results: [] });
  return results.length ? <Courier /> : null;
}
