const wanted = globalThis.navigator?.languages ?? [];

/**
 * The test language, under the name that browsers and phones know it by: English with every vowel
 * accented and doubled. It shows what no catalogue holds, and what a longer language would clip.
 */
const IS_PADDED = wanted[0] === "en-XA";

/** For numbers, dates and lists. The test language borrows Greek's, which are plainly not English. */
export const LOCALE = IS_PADDED ? "el" : (wanted.find((tag) => /^en\b/.test(tag)) ?? "en-GB");

const padded = (text: string) =>
  text.replace(/<.*?>|A[♣♦♥♠]|([aeiouy])/gi, (whole, vowel?: string) =>
    vowel ? `${vowel}\u0301${vowel.toLowerCase()}\u0301`.normalize() : whole,
  );

export const spelled = IS_PADDED ? padded : (text: string) => text;
