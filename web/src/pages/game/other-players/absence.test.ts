import { expect, test } from "vitest";
import type { Snapshot } from "../connection/snapshot";
import { isMissed, isPlayingOn, mayAskComputer, outOfTime } from "./absence";

const person = { name: "Bo", bot: null, here: false, stoodIn: false, resigned: false };
const gone = { ...person, resigned: true, forfeited: true };
const live = {
  you: 0,
  yetToAccept: [],
  status: "playing",
  seats: [person, person],
  challenger: null,
  nextDeals: [],
};
const at = (changes: object) => ({ ...live, ...changes }) as unknown as Snapshot;
const slow = { limits: [{ seat: 1, hasRunOut: true }] };

test.each([
  ["a friend in a live game", {}, true],
  ["a slow game", { slow }, false],
  ["a stranger", { strangers: true }, false],
  ["a challenge that is unanswered", { yetToAccept: [1] }, false],
  ["a watcher", { you: null }, false],
])("whether the computer is offered: %s", (_, changes, expected) => {
  expect(mayAskComputer(at(changes), 1)).toBe(expected);
});

test("being away shows only in a live game", () => {
  expect([live, { slow }].map((each) => isMissed(at(each), 1))).toEqual([true, false]);
});

test("a limit that has run out concerns only those still playing", () => {
  expect(outOfTime(at({ slow }))).toEqual([1]);
  expect(outOfTime(at({ slow: { limits: [{ seat: 1, hasRunOut: false }] } }))).toEqual([]);
  expect(outOfTime(at({ slow, status: "over" }))).toEqual([]);
  expect(outOfTime(at({ slow, seats: [gone, person, person] }))).toEqual([]);
});

test("the win is certain only for the one who is left of two", () => {
  expect(isPlayingOn(at({ seats: [person, gone] }))).toBe(true);
  expect(isPlayingOn(at({ seats: [gone, person] }))).toBe(false);
  expect(isPlayingOn(at({ seats: [person, gone, person] }))).toBe(false);
});
