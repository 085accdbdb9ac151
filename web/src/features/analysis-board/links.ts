// A position as an address. The names are the first release's, whose links must keep opening.
import type { Spot, Style } from "../../lib/wire";

export const BLANK = {
  hand: "",
  pile: "",
  took: "",
  taken: "",
  upcard: "",
  rules: "standard",
  opponent: "quick",
  mine: "0",
  theirs: "0",
  stock: "",
  story: "",
};
export type Typed = typeof BLANK;

export function typedIn(search: string): Typed {
  const query = new URLSearchParams(search);
  return Object.fromEntries(
    Object.entries(BLANK).map(([name, blank]) => [name, query.get(name) ?? blank]),
  ) as Typed;
}

export function addressOf(typed: Typed, { editing = false } = {}): string {
  const stated = Object.entries(typed).filter(
    ([name, value]) => value !== BLANK[name as keyof Typed],
  );
  return `/analyse?${new URLSearchParams(editing ? [...stated, ["edit", "1"]] : stated)}`;
}

export function typedOf({ scores: [mine, theirs], stock, ...rest }: Spot): Typed {
  return { ...rest, mine: String(mine), theirs: String(theirs), stock: String(stock ?? "") };
}

/** What is not a number is sent as it is, for the application to refuse. */
const numberIn = (text: string) => (Number.isFinite(+text) ? +text : text) as number;

export function spotOf({ mine, theirs, stock, opponent, ...rest }: Typed): Spot {
  return {
    ...rest,
    opponent: opponent as Style,
    scores: [numberIn(mine), numberIn(theirs)],
    stock: stock ? numberIn(stock) : null,
  };
}
