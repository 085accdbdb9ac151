import { useCall } from "../../lib/backend/api";
import type { Offer } from "../../lib/wire";

export const useOffer = () => useCall("tables.offer", {});

/** Every option's value under a preset. Partnerships play to a higher target. */
export function usualRules(offer: Offer, preset: string, format: string, players: number) {
  const usual = { ...offer.presets[preset] };
  if (format === "partnership") {
    usual.target = Math.max(Number(usual.target), offer.partnershipTargets[players] ?? 0);
  }
  return usual;
}
