import { useStored } from "../../lib/storage";
import { type RulesChoice, useOffer } from "../rules-picker/options";

const NOTHING_CHOSEN: RulesChoice & { level?: string } = { preset: "standard", changes: {} };

/** The rules that were chosen last, and who is next: the last choice, or a rung up after a win. */
export const useNewGame = () => useStored("new-game", NOTHING_CHOSEN);

export function useLadder() {
  const ladder = useOffer().data?.ladder ?? [];
  return { ladder, opponent: (bot?: string | null) => ladder.find((each) => each.bot === bot) };
}
