import { useEffect, useState } from "preact/hooks";
import { call, messageOf } from "../../lib/backend/api";
import { useToday } from "../../lib/days";
import type { Skill } from "../../lib/wire";

/** How the player stands: at once, and again as each game that it lacks is marked. */
export function useSkill() {
  const today = useToday();
  const [state, setState] = useState<{ data?: Skill; error?: string; gamesLeft?: number }>({});
  useEffect(() => {
    const request = new AbortController();
    async function load(before = Infinity) {
      const data = await call(
        "progress.skill",
        { today, patient: before < Infinity },
        request.signal,
      );
      const left = data.gamesToMark;
      const goesOn = 0 < left && left < before;
      setState({ data, gamesLeft: goesOn ? left : undefined });
      if (goesOn) await load(left);
    }
    load().catch(
      (error) =>
        request.signal.aborted || setState(({ data }) => ({ data, error: messageOf(error) })),
    );
    return () => request.abort();
  }, [today]);
  return state;
}
