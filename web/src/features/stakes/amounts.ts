// Amounts are kept in hundredths, so that sums are exact.

import { decimal, type Saying, say } from "../../lib/words";

/** As `app/stakes.py` has it, in whole units. */
const MOST = 10_000;

/** With both decimals, or with none. */
export const amountInWords = (hundredths: number) =>
  decimal(hundredths / 100, hundredths % 100 ? 2 : 0);

/** The hundredths that were typed, with a comma or a point, or else what is wrong. Blank is 0. */
export function readAmount(text: string): number | Saying {
  const typed = text
    .normalize("NFKC")
    .replace(/\s(?=\d{3}\b)/g, "")
    .trim();
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(typed)) {
    return say("stakes-ambiguous", { typed, whole: typed.replace(/\D/, "") });
  }
  // With both marks, the first can only be for thousands.
  const plain = typed.replace(/^(\d{1,3})(?:,(\d{3}\.)|\.(\d{3},))/, "$1$2$3");
  const [isNumber, whole = "", part = ""] = /^(\d*)(?:[.,](\d*))?$/.exec(plain) ?? [];
  if (isNumber === undefined) return say("stakes-not-an-amount", { example: 0.05 });
  if (/[1-9]/.test(part.slice(2))) return say("stakes-too-fine");
  const hundredths = Number(whole + part.padEnd(2, "0").slice(0, 2));
  return hundredths > MOST * 100 ? say("stakes-too-large", { most: MOST }) : hundredths;
}

/** As it would be typed: with no mark for thousands, which `readAmount` would ask about. */
export const amountAsTyped = (hundredths: number) =>
  hundredths ? amountInWords(hundredths).replace(/\D(?=\d{3})/g, "") : "";
