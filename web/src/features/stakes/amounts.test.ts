import { expect, test } from "vitest";
import { amountAsTyped, readAmount } from "./amounts";

test.each([
  ["", 0],
  ["2", 200],
  ["0,05", 5],
  [".5", 50],
  [" 1.15 ", 115],
  ["3,", 300],
  ["0.250", 25],
  ["1 000", 100_000],
  ["1.000,50", 100_050],
  ["1,000.50", 100_050],
  ["１２", 1200],
  ["1,000", "stakes-ambiguous"],
  ["2.500", "stakes-ambiguous"],
  ["0,005", "stakes-too-fine"],
  ["10000,01", "stakes-too-large"],
  ["-1", "stakes-not-an-amount"],
  ["5p", "stakes-not-an-amount"],
  ["1 5", "stakes-not-an-amount"],
  ["1,2,3", "stakes-not-an-amount"],
  ["1e3", "stakes-not-an-amount"],
])("%j reads as %j", (typed, expected) => {
  const read = readAmount(typed);
  expect(typeof read === "number" ? read : read.id).toBe(expected);
});

test.each([0, 5, 150, 100_000, 1_000_000])("%i hundredths read back as they are shown", (amount) =>
  expect(readAmount(amountAsTyped(amount))).toBe(amount),
);
