import type { Saying } from "../wire";

export type { Saying };
/** A card or several are text, such as "7H" or "7H 8H". A flag selects `[yes]` or `[no]`. */
export type Fact = string | number | boolean | Saying | readonly Fact[];
export type Facts = Record<string, Fact>;
/** One saying, or several that follow each other. */
export type Said = Saying | readonly Saying[];

/** Something to tell the player, in no language yet. `t` and `Words` put it in theirs. */
export const say = (id: string, facts: Facts = {}): Saying => ({ id, facts });

/** A failure that the player is told of. */
export class Refusal extends Error {
  constructor(readonly saying: Saying) {
    super(saying.id);
  }
}

export function sayingOf(failure: unknown): Saying {
  if (failure instanceof Refusal) return failure.saying;
  return say("fault-unexpected", { detail: String(failure) });
}
