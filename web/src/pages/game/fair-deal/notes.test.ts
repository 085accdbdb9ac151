import { expect, test, vi } from "vitest";
import type { Move, ReadyMessage } from "../../../lib/wire";
import type { Board, Snapshot } from "../connection/snapshot";
import { deckFrom, fingerprint } from "./check";
import { noteCards, noteOf, readyMessage } from "./notes";
import { finding, verdicts } from "./verdicts";

vi.mock("../../../lib/storage", () => {
  const saved = new Map<string, string>();
  return {
    load: (key: string) => JSON.parse(saved.get(key) ?? "{}"),
    save: (key: string, value: object) => saved.set(key, JSON.stringify(value)),
  };
});

const secret = (deal: number) => `5e${deal}`;

function answer(code: string, deals: number[], secretOf = secret): string {
  const seedsWanted = deals.map((number) => ({
    number,
    fingerprint: fingerprint(secretOf(number)),
  }));
  const table = { code, you: 0, nextDeals: [], slow: { seedsWanted } } as unknown as Snapshot;
  return (readyMessage(table) as ReadyMessage).seed;
}

function look(code: string, cards: string[], ...made: [Move["side"], Move["verb"]][]) {
  const moves = made.map(([side, verb]) => ({ side, verb }));
  const scene = { moves, moveCount: moves.length, hand: { melds: [], loose: cards } };
  noteCards(code, { number: 0, fingerprint: fingerprint(secret(0)), scene } as unknown as Board);
}

function check(code: string, seeds: string[]) {
  const note = noteOf(code, 0);
  const found = verdicts(fingerprint(seeds[0] ?? ""), { seeds, deck: deckFrom(seeds) }, note);
  return [finding(found, seeds, note).id, found.length];
}

test("a hand first seen after the other's turn is checked, and a changed one is not noted", () => {
  const seeds = [secret(0), answer("A", [0, 1, 2])];
  const deck = deckFrom(seeds);
  look("A", deck.slice(11, 21), [1, "pass"], [0, "take"], [0, "discard"]);
  expect(check("A", seeds)).toEqual(["fair-deal-fair", 3]);
  look("A", deck.slice(10, 20), [1, "take"], [1, "discard"]);
  expect(check("A", seeds)).toEqual(["fair-deal-fair", 4]);
});

test("a tab that answers late sends the same seed, and loses no note", () => {
  const seeds = [secret(0), answer("B", [0, 1, 2])];
  look("B", deckFrom(seeds).slice(5, 15));
  expect(answer("B", [0, 1, 2])).toBe(seeds[1]);
  expect(check("B", seeds)).toEqual(["fair-deal-fails", 4]);
});

test("a site that keeps asking gets one seed for a deal, and a new one only for a new deal", () => {
  const first = answer("C", [0, 1, 2]);
  expect(answer("C", [0, 1, 2, 3])).toBe(first);
  expect(noteOf("C", 3)).toBeUndefined();
  expect(answer("C", [3])).not.toBe(first);
  expect(check("C", [secret(0), first])[0]).toBe("fair-deal-fair");
  expect(check("C", [secret(0), "aa"])[0]).toBe("fair-deal-without-yours");
});

test("a site that asks again with another fingerprint is held to its first", () => {
  answer("D", [0]);
  expect(check("D", ["ff", answer("D", [0], () => "ff")])[0]).toBe("fair-deal-fails");
});

test("a second device checks the cards that it saw, but never calls the deal fair", () => {
  const seeds = [secret(0), "aa"];
  expect(check("E", seeds)).toEqual(["fair-deal-adds-up", 2]);
  look("E", deckFrom(seeds).slice(0, 10));
  expect(check("E", seeds)).toEqual(["fair-deal-adds-up", 3]);
  expect(check("E", [secret(0), "bb"])[0]).toBe("fair-deal-fails");
});
