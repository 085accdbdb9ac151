import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../lib/backend/api";
import { PACES, useSettings } from "../../lib/settings";
import type { PlayedOn } from "../../lib/wire";
import { type Saying, sayingOf } from "../../lib/words";
import { deepened, isDeep } from "./links";
import { type Made, plainLabel, type Stop } from "./stops";

interface Turn extends PlayedOn {
  /** Where the player moved, at the depth of the verdict. It is empty for a lay-off. */
  from: string;
  isDeep: boolean;
}

interface Line {
  origin: Stop;
  seed: number;
  turns: Turn[];
  /** The stop on screen, which trails the last so that each move can be seen. */
  shown: number;
}

const stopsOf = ({ origin, turns }: Line): Stop[] => [
  origin,
  ...turns.flatMap((turn) => turn.moves.map((move) => move.after)),
];

/** What was played from each stop. */
const madeIn = ({ turns }: Line): Made[] =>
  turns.flatMap(({ judged, moves, isDeep }) =>
    moves.map(({ action }, n) =>
      n
        ? { side: 1, action, label: plainLabel(action) }
        : { side: 0, action: judged.action, label: judged.label, verdict: judged, isDeep },
    ),
  );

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
  /** `here` is the position on screen, whose depth the rest of the line takes. */
  function play(action: string, here: string) {
    const start = origin.deal ?? origin.position;
    if (isBehind || !start) return;
    const position = isDeep(here) ? deepened(start) : start;
    const judged = { from: here, isDeep: isDeep(here) };
    const from = line ?? fresh();
    const actions = from.turns.flatMap((turn) => turn.moves.map((move) => move.action));
    request.current?.abort();
    request.current = new AbortController();
    const { signal } = request.current;
    call("analysis.play_on", { position, seed: from.seed, actions, action }, signal).then(
      (turn) =>
        signal.aborted ||
        setLine({
          ...from,
          turns: [...from.turns, { ...turn, ...judged }],
          shown: actions.length + 1,
        }),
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
    made: line ? madeIn(line) : [],
    lastTurn: line?.turns.at(-1),
    start: () => setLine(fresh()),
    play,
    takeBack,
    stop: () => setLine(undefined),
  };
}
