import type { Revealed } from "../../../lib/wire";
import { type Saying, say } from "../../../lib/words";
import { deckFrom, fingerprint } from "./check";
import type { DealNote } from "./notes";

export interface Verdict {
  claim: Saying;
  holds: boolean;
}

type Shuffle = Pick<Revealed, "seeds" | "deck">;

/** Every check that this browser can make of a finished round. */
export function verdicts(published: string, { seeds, deck }: Shuffle, note?: DealNote): Verdict[] {
  const shuffled = deckFrom(seeds);
  const found = [
    {
      claim: say("fair-deal-claim-fingerprint"),
      holds: fingerprint(seeds[0] ?? "") === (note?.fingerprint ?? published),
    },
    {
      claim: say("fair-deal-claim-deck"),
      holds: shuffled.join() === deck.join(),
    },
  ];
  if (note && seeds.includes(note.seed)) {
    found.push({ claim: say("fair-deal-claim-own"), holds: true });
  }
  if (note?.hand) {
    const { hand, drawn = {} } = note;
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
