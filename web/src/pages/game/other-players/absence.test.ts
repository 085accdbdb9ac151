import { expect, test } from "vitest";
import type { Seat } from "../../../lib/wire";
import type { Snapshot } from "../connection/snapshot";
import { hasMissedTooMany, isMissed, isPlayingOn, mayAskComputer, outOfTime } from "./absence";
import { yetToAccept } from "./unanswered";

const person = { name: "Bo", bot: null, here: false, stoodIn: false, resigned: false };
const gone = { ...person, resigned: true, forfeited: true };
const live = {
  you: 0,
  status: "playing",
  seats: [person, person],
  challenger: null,
  nextDeals: [],
};
const at = (changes: object) => ({ ...live, ...changes }) as unknown as Snapshot;
const slow = { limits: [{ seat: 1, hasRunOut: true }] };
const challenge = { challenger: 0, canClose: true, nextDeals: [{ awaited: [0, 1] }] };

test.each([
  ["a friend in a live game", {}, true],
  ["a slow game", { slow }, false],
  ["a stranger", { strangers: true }, false],
  ["a challenge that is unanswered", challenge, false],
  ["a challenge that is under way", { ...challenge, canClose: false }, true],
  ["a watcher", { you: null }, false],
])("whether the computer is offered: %s", (_, changes, expected) => {
  expect(mayAskComputer(at(changes), 1)).toBe(expected);
});

test("a challenge waits for everybody but whoever sent it", () => {
  expect(yetToAccept(at(challenge))).toEqual([1]);
  expect(yetToAccept(at({ ...challenge, nextDeals: [{ awaited: [0] }] }))).toEqual([]);
  expect(yetToAccept(at({ ...challenge, challenger: null }))).toEqual([]);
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

test.each([
  [true, 1, false],
  [true, 2, true],
  [false, 0, false],
  [false, 1, true],
])("a stranger (here: %s) who missed %i moves has walked off: %s", (here, missed, expected) => {
  expect(hasMissedTooMany({ here, missed } as Seat)).toBe(expected);
});
