// A position's text is the query of its link. `coach/positions.py` has the names.

import type { Style } from "../../lib/wire";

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
  depth: "usual",
};
export type Typed = typeof BLANK;

const NAMES = [...Object.keys(BLANK), "deck", "dealer", "actions"];

/** A link may have picked up other parameters, which the application would refuse. */
export function positionIn(search: string): string {
  const stated = [...new URLSearchParams(search)].filter(([name]) => NAMES.includes(name));
  return String(new URLSearchParams(stated));
}

/** What the player on turn sees, with blanks for whatever is not stated. */
export function typedIn(position: string): Typed {
  const query = new URLSearchParams(position);
  return Object.fromEntries(
    Object.entries(BLANK).map(([name, blank]) => [name, query.get(name) ?? blank]),
  ) as Typed;
}

export function positionOf(typed: Partial<Typed>): string {
  const stated = Object.entries(typed).filter(
    ([name, value]) => value !== BLANK[name as keyof Typed],
  );
  return String(new URLSearchParams(stated));
}

export const addressOf = (typed: Typed, { editing = false } = {}) =>
  `/analyse?${positionOf(typed)}${editing ? "&edit=1" : ""}`;

export const styleIn = (position: string) => typedIn(position).opponent as Style;

export const actionsIn = (dealt: string) =>
  new URLSearchParams(dealt).get("actions")?.split(",") ?? [];

export function stating(position: string, name: string, value: string): string {
  const query = new URLSearchParams(position);
  query.set(name, value);
  return String(query);
}

/** A known deal, as it stood before one of its actions. */
export const dealtBefore = (dealt: string, index: number) =>
  stating(dealt, "actions", actionsIn(dealt).slice(0, index).join());

export const deepened = (position: string) => stating(position, "depth", "deep");

export const isDeep = (position: string) => typedIn(position).depth === "deep";
