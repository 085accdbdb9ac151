import { useCall } from "../../lib/backend/api";
import type { Offer } from "../../lib/wire";
import { type Options, validChanges } from "./houseRules";

/** A preset, and the options that have been changed from it. */
export interface RulesChoice {
  preset: string;
  changes: Options;
}

/** About three rounds: `docs/benchmarks.md` has the figures. */
export const SHORT_TARGET = 40;

export const useOffer = () => useCall("tables.offer", {});

/** Every option's value under a preset. Partnerships play to a higher target. */
export function usualRules(offer: Offer, preset: string, format: string, players: number) {
  const usual = { ...offer.presets[preset] };
  if (format === "partnership") {
    usual.target = Math.max(Number(usual.target), offer.partnershipTargets[players] ?? 0);
  }
  return usual;
}

/** A stored choice, less anything in it that would stop the game from starting. */
export function playable(offer: Offer, stored: RulesChoice, format = "duel", players = 2) {
  const preset = stored.preset in offer.presets ? stored.preset : "standard";
  const usual = usualRules(offer, preset, format, players);
  const changes = validChanges(stored.changes, usual);
  return { choice: { preset, changes }, usual, rules: { preset, ...changes } };
}
