import { expect, test } from "vitest";
import { t } from "../../../lib/words";
import { deckFrom, fingerprint } from "./check";
import { verdicts } from "./verdicts";

const seeds = ["5e12", "aa01", "bb02"];
const deck = deckFrom(seeds);
const published = fingerprint("5e12");
const note = {
  fingerprint: published,
  seed: "aa01",
  hand: deck.slice(10, 20),
  drawn: { 30: deck[21] ?? "" },
};
const holds = (...facts: Parameters<typeof verdicts>) =>
  verdicts(...facts).map((each) => each.holds);

test("an honest deal passes every check", () => {
  expect(holds(published, { seeds, deck }, note)).toEqual([true, true, true, true]);
});

test("a server that swaps its seed is caught, even if it also swaps the fingerprint", () => {
  const swapped = ["ffff", ...seeds.slice(1)];
  expect(holds(fingerprint("ffff"), { seeds: swapped, deck: deckFrom(swapped) }, note)[0]).toBe(
    false,
  );
});

test("so is one that stacks the deck, or deals from elsewhere", () => {
  expect(holds(published, { seeds, deck: [...deck].reverse() }, note)[1]).toBe(false);
  expect(holds(published, { seeds, deck }, { ...note, drawn: { 30: deck[40] ?? "" } })[3]).toBe(
    false,
  );
});

test("the browser's seed is not claimed as used when it was left out", () => {
  const found = verdicts(published, { seeds: ["5e12"], deck: deckFrom(["5e12"]) }, note);
  expect(found.map((each) => t(each.claim)).join()).not.toContain("own number");
});

test("the non-dealer's eleventh card is the one after both tens, and no other", () => {
  const fair = (...hand: string[][]) =>
    holds(published, { seeds, deck }, { ...note, hand: hand.flat() })[3];
  expect(fair(deck.slice(0, 10), deck.slice(20, 21))).toBe(true);
  expect(fair(deck.slice(0, 11))).toBe(false);
  expect(fair(deck.slice(10, 21))).toBe(false);
  expect(fair(deck.slice(0, 9), deck.slice(20, 21))).toBe(false);
});
