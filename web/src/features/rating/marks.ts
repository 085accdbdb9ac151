import { useEffect, useState } from "preact/hooks";
import { call, messageOf, type Reply } from "../../lib/backend/api";

type Rated = "progress.skill" | "progress.today";

const unmarkedIn = (reply: Reply<Rated>) => ("skill" in reply ? reply.skill : reply).gamesToMark;

/** Shows a reply at once, and again as each game that it lacks is marked. */
export function useMarked<N extends Rated>(name: N, today: string) {
  const [state, setState] = useState<{ data?: Reply<N>; error?: string; gamesLeft?: number }>({});
  useEffect(() => {
    const request = new AbortController();
    async function load(before = Infinity) {
      const data = await call(name, { today, patient: before < Infinity }, request.signal);
      const left = unmarkedIn(data);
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
