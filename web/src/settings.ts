import { useStored } from "./storage";

/** Milliseconds that each of the opponent's moves stays on screen. */
export const PACES = { relaxed: 1500, steady: 850, quick: 350, instant: 0 };

const DEFAULTS = {
  pace: "steady" as keyof typeof PACES,
  sounds: false,
  fourColours: false,
  autoLayOff: false,
  takeBacks: false,
  tutor: false,
  outs: false,
  risks: false,
  cardMap: false,
};

export type Settings = typeof DEFAULTS;

export function useSettings() {
  return useStored("settings", DEFAULTS);
}
