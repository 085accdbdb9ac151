import { useStored } from "./storage";

/** Milliseconds that each of the opponent's moves stays on screen. */
export const PACES = { relaxed: 1500, steady: 850, quick: 350, instant: 0 };

/** How much room the hand asks for. */
export const CARD_SIZES = { smaller: 0.82, medium: 1, larger: 1.2 };

const isPhone = matchMedia("(max-width: 599px), (max-height: 520px)").matches;

const DEFAULTS = {
  deck: (isPhone ? "large" : "classic") as "large" | "classic",
  cardSize: "medium" as keyof typeof CARD_SIZES,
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
