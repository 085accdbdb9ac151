const SHOWN_AT_FIRST = 3;

/** The one that was remembered, or else the one above the strongest who was beaten. */
export function nextOf(bots: string[], beaten: string[], remembered?: string): string {
  if (remembered && bots.includes(remembered)) return remembered;
  const strongest = bots.findLastIndex((bot) => beaten.includes(bot));
  return bots[Math.min(strongest + 1, bots.length - 1)] ?? "";
}

/** One and its neighbours. */
export function around(bots: string[], bot: string): string[] {
  const first = Math.max(0, Math.min(bots.indexOf(bot) - 1, bots.length - SHOWN_AT_FIRST));
  return bots.slice(first, first + SHOWN_AT_FIRST);
}
