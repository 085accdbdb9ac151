import type { Snapshot } from "../connection/snapshot";

/** The seats that have yet to accept a challenge or a rematch. */
export function yetToAccept({ challenger, canClose, nextDeals }: Snapshot): number[] {
  // A table can be closed until a person has been dealt cards.
  if (challenger === null || !canClose) return [];
  const awaited = new Set(nextDeals.flatMap((deal) => deal.awaited));
  return [...awaited].filter((seat) => seat !== challenger);
}
