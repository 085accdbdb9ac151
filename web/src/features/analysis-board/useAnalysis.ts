import { useEffect, useState } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import type { Analysis } from "../../lib/wire";
import { deepened, isDeep } from "./links";
import type { Stop } from "./stops";

export interface Depths {
  /** Positions that the player has gone deeper into before. */
  deep?: string[];
  onDeepened?: (position: string) => void;
}

/** A stop's ranked moves. Once the player has gone deeper there, it has only that depth. */
export function useAnalysis(stop: Stop, isWanted: boolean, { deep = [], onDeepened }: Depths) {
  const [found, setFound] = useState<Record<string, Analysis>>({});
  const [asked, setAsked] = useState({ position: "", tries: 0 });
  const [tries, setTries] = useState(0);
  const usual = stop.position ?? "";
  const position = usual && (found[usual] || deep.includes(usual)) ? deepened(usual) : usual;
  const had = found[usual] ?? (position === usual ? stop.analysis : undefined);
  const wanted = isWanted && position && !had ? { position } : null;
  const answer = useCall("analysis.analyse", wanted, tries);

  const isAsked = !!usual && asked.position === usual && !isDeep(position);
  const request = isAsked ? { position: deepened(usual) } : null;
  const deeper = useCall("analysis.analyse", request, asked.tries);
  const stopAsking = () => setAsked({ position: "", tries: asked.tries + 1 });
  useEffect(() => stopAsking, [usual]);
  useEffect(() => {
    if (!deeper.data) return;
    setFound({ ...found, [usual]: deeper.data });
    onDeepened?.(usual);
  }, [deeper.data]);

  const failure = deeper.edition === asked.tries ? deeper.error : undefined;
  return {
    position,
    analysis: had ?? answer.data,
    error: answer.edition === tries ? answer.error : undefined,
    retry: () => setTries(tries + 1),
    deeper: {
      isDone: isDeep(position),
      isRunning: isAsked && !failure,
      error: failure,
      start: () => setAsked({ position: usual, tries: asked.tries + 1 }),
      cancel: stopAsking,
    },
  };
}

export type Deeper = ReturnType<typeof useAnalysis>["deeper"];
