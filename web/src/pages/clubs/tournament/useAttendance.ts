import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../lib/backend/api";
import { present, type TournamentProps } from "./tournament";

interface Tick {
  members: number[];
  isIn: boolean;
  isSent?: boolean;
}

export type Attendance = ReturnType<typeof useAttendance>;

/** Who is checked in. A tick shows at once, and ticks reach the server in the order of the taps. */
export function useAttendance({ view, act }: TournamentProps) {
  const [ticks, setTicks] = useState<Tick[]>([]);
  const [error, setError] = useState<string>();
  const queue = useRef(Promise.resolve());
  useEffect(() => setTicks((all) => all.filter((tick) => !tick.isSent)), [view]);

  async function send({ members, isIn }: Tick) {
    if (isIn) await act("tournaments.check_in", { members });
    else for (const member of members) await act("tournaments.withdraw", { member });
  }

  function mark(members: number[], isIn: boolean) {
    const tick: Tick = { members, isIn };
    setError(undefined);
    setTicks((all) => [...all, tick]);
    queue.current = queue.current.then(async () => {
      try {
        await send(tick);
        tick.isSent = true;
      } catch (failure) {
        setError(messageOf(failure));
        setTicks((all) => all.filter((each) => each !== tick));
      }
    });
  }

  const here = new Set(present(view.bulletin));
  for (const { members, isIn } of ticks) {
    for (const member of members) here[isIn ? "add" : "delete"](member);
  }
  return { here, mark, error, allSent: () => queue.current };
}
