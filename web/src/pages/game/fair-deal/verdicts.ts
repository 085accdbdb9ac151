import type { Revealed } from "../../../lib/wire";
import { type Saying, say } from "../../../lib/words";
import type { Card } from "../../../ui/cards/card";
import { deckFrom, fingerprint } from "./check";

export interface DealNote {
  /** The first that was shown. If there is a seed, it was chosen after. */
  fingerprint: string;
  /** There is none if another device had answered before this one came. */
  seed?: string;
  hand?: Card[];
  /** The cards drawn, by how many were then left in the stock. */
  drawn?: Record<number, Card>;
}

export interface Verdict {
  claim: Saying;
  holds: boolean;
}

type Shuffle = Pick<Revealed, "seeds" | "deck">;

/** Which of the players' seeds is this browser's, if one is. */
export const ownSeed = (seeds: string[], note?: DealNote) =>
  seeds.slice(1).find((seed) => seed === note?.seed);

/** Every check that this browser can make of a finished round. */
export function verdicts(published: string, { seeds, deck }: Shuffle, note?: DealNote): Verdict[] {
  const shuffled = deckFrom(seeds);
  const found = [
    {
      // Only a browser that answered the fingerprint saw it before the deal.
      claim: say(note?.seed ? "fair-deal-claim-fingerprint" : "fair-deal-claim-later-fingerprint"),
      holds: fingerprint(seeds[0] ?? "") === (note?.fingerprint ?? published),
    },
    {
      claim: say("fair-deal-claim-deck"),
      holds: shuffled.join() === deck.join(),
    },
  ];
  if (ownSeed(seeds, note)) {
    found.push({ claim: say("fair-deal-claim-own"), holds: true });
  }
  if (note?.hand || note?.drawn) {
    const { hand = [], drawn = {} } = note;
    // An eleventh card comes after both tens. The server's word for where hands lie is not taken.
    const first = [...shuffled.slice(0, 10), ...shuffled.slice(20, 10 + hand.length)];
    const wasDealt = [first, shuffled.slice(10, 20)].some((dealt) =>
      hand.every((card) => dealt.includes(card)),
    );
    const wereDrawn = Object.entries(drawn).every(
      ([left, card]) => shuffled.at(-1 - Number(left)) === card,
    );
    found.push({
      claim: say("fair-deal-claim-cards"),
      holds: wasDealt && wereDrawn,
    });
  }
  return found;
}

/** A deal is called fair only by a browser whose own seed went into it. */
export function finding(found: Verdict[], seeds: string[], note?: DealNote): Saying {
  if (!found.every((each) => each.holds)) return say("fair-deal-fails");
  if (ownSeed(seeds, note)) return say("fair-deal-fair");
  return say(note?.seed ? "fair-deal-without-yours" : "fair-deal-adds-up");
}
