import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../lib/backend/api";
import { PACES, useSettings } from "../../lib/settings";
import type { PlayedOn } from "../../lib/wire";
import { type Saying, sayingOf } from "../../lib/words";
import { plainLabel, type Stop } from "./stops";

interface Line {
  origin: Stop;
  seed: number;
  turns: PlayedOn[];
  /** The stop on screen, which trails the last so that each move can be seen. */
  shown: number;
}

function stopsOf({ origin, turns }: Line): Stop[] {
  const moves = turns.flatMap(({ judged, moves }) =>
    moves.map(({ action, after }, n) => ({
      after,
      made: n
        ? { side: 1 as const, label: plainLabel(action) }
        : { side: 0 as const, label: judged.label, mark: judged, judged },
    })),
  );
  const moments = [origin, ...moves.map((move) => move.after)];
  return moments.map((moment, n) => ({ ...moment, made: moves[n]?.made }));
}

/** A line of play against the computer, which branches off from a stop and changes nothing. */
export function usePlayOn(origin: Stop, onFailure: (why: Saying) => void) {
  const [{ pace }] = useSettings();
  const [latest, setLine] = useState<Line>();
  const line = latest?.origin === origin ? latest : undefined;
  const stops = line && stopsOf(line);
  const isBehind = !!line && !!stops && line.shown < stops.length - 1;
  const request = useRef<AbortController>();
  // A later clean-up would abort a move made just after the line was drawn.
  useLayoutEffect(() => {
    const timer =
      isBehind && setTimeout(() => setLine({ ...line, shown: line.shown + 1 }), PACES[pace]);
    return () => {
      clearTimeout(timer || undefined);
      request.current?.abort();
    };
  }, [line]);

  function fresh(): Line {
    const [seed = 0] = crypto.getRandomValues(new Uint16Array(1));
    return { origin, seed, turns: [], shown: 0 };
  }
  const lengthOf = (turns: PlayedOn[]) => turns.flatMap((turn) => turn.moves).length;
  function play(action: string) {
    const position = origin.deal ?? origin.position;
    if (isBehind || !position) return;
    const from = line ?? fresh();
    const actions = from.turns.flatMap((turn) => turn.moves.map((move) => move.action));
    request.current?.abort();
    request.current = new AbortController();
    const { signal } = request.current;
    call("analysis.play_on", { position, seed: from.seed, actions, action }, signal).then(
      (turn) =>
        signal.aborted ||
        setLine({ ...from, turns: [...from.turns, turn], shown: actions.length + 1 }),
      (failure) => signal.aborted || onFailure(sayingOf(failure)),
    );
  }
  function takeBack() {
    const turns = line?.turns.slice(0, -1) ?? [];
    setLine(line && { ...line, turns, shown: lengthOf(turns) });
  }
  useLayoutEffect(() => () => request.current?.abort(), [origin]);
  return {
    stops,
    at: line?.shown ?? 0,
    lastJudged: line?.turns.at(-1)?.judged,
    start: () => setLine(fresh()),
    play,
    takeBack,
    stop: () => setLine(undefined),
  };
}
