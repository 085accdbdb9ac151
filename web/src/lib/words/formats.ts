// Numbers, dates and lists that stand by themselves. Within a sentence, the catalogue asks for them.

import { LOCALE } from "./language";

const LEAST_GROUPED = 10_000;
const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatted(amount: number, options: Intl.NumberFormatOptions = {}): string {
  const all = { useGrouping: Math.abs(amount) >= LEAST_GROUPED, ...options };
  const key = JSON.stringify(all);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(LOCALE, all);
  numberFormats.set(key, format);
  return format.format(amount).replace("-", "−");
}

const exactly = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const decimal = (amount: number, digits = 1) => formatted(amount, exactly(digits));

export const percent = (chance: number, digits = 0) =>
  formatted(chance, { style: "percent", ...exactly(digits) });

export const signed = (amount: number, digits = 0) =>
  formatted(amount, { signDisplay: "exceptZero", ...exactly(digits) });

export type Join = "and" | "or" | "comma";

export const listed = (items: readonly string[], join: Join = "and") =>
  new Intl.ListFormat(LOCALE, {
    type: join === "or" ? "disjunction" : "conjunction",
    style: join === "comma" ? "narrow" : "long",
  }).format(items);

export const dated = (date: Date, options: Intl.DateTimeFormatOptions) =>
  date.toLocaleString(LOCALE, options);
