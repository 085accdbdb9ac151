import { TUTORIAL, useProgress } from "../../../features/learning/lessons";
import { useCall } from "../../../lib/backend/api";
import type { Snapshot } from "../connection/snapshot";

export const tutorialFor = ({ code, sheet: { target } }: Snapshot) =>
  `/learn?table=${code}${target ? `&to=${target}` : ""}`;

/** Whether the player has neither finished the tutorial nor played a round, once that is known. */
export function useIsNewcomer(): boolean {
  const { finished } = useProgress(TUTORIAL).progress;
  const { data, error } = useCall("progress.games", finished ? null : {});
  return data ? data.games.length === 0 : !!error;
}
