export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Ann", "Ann and Bo", "Ann, Bo and Cy". */
export function listed(items: string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** Somebody's name, fenced off so that `Words` never reads it as cards, terms or emphasis. */
export const verbatim = (name: string) => `\u2068${name}\u2069`;
