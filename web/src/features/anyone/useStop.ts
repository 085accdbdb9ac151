import { call } from "../../lib/backend/api";
import { navigate } from "../../lib/router/router";
import { useAttempt } from "../../lib/useAttempt";
import { type Pace, useSearches } from "./searches";

/** Ends a search. If somebody had just been found, it goes to them, as they are waiting. */
export function useStop(code: string, pace: Pace) {
  const [, remember] = useSearches();
  const { attempt, isBusy, error } = useAttempt();
  const stop = (onStopped?: () => void) =>
    attempt(async () => {
      const { game } = await call("seeks.stop", { code });
      remember({ [pace]: "" });
      if (game) navigate(`/t/${game.id}`);
      else onStopped?.();
    });
  return { stop, isBusy, error };
}
