import { useStored } from "../../lib/storage";
import { useOffer } from "../rules-picker/options";

/** About three rounds: `docs/benchmarks.md` has the figures. */
export const QUICK_TARGET = 40;
const FIRST_GAME = { level: "beginner", preset: "standard", changes: {} };

export const quickGame = (bot: string) => ({
  opponents: [bot],
  rules: { target: QUICK_TARGET },
});

/** The opponent and the rules that were chosen last. */
export const useNewGame = () => useStored("new-game", FIRST_GAME);

export function useLadder() {
  const ladder = useOffer().data?.ladder ?? [];
  return { ladder, opponent: (bot?: string | null) => ladder.find((each) => each.bot === bot) };
}
