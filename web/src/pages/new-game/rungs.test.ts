import { expect, test } from "vitest";
import { around, nextOf } from "./rungs";

const BOTS = [..."abcde"];

test("who is next is remembered, or else follows the strongest who was beaten", () => {
  expect(nextOf(BOTS, [])).toBe("a");
  expect(nextOf(BOTS, ["c", "a"], "gone")).toBe("d");
  expect(nextOf(BOTS, ["e"])).toBe("e");
  expect(nextOf(BOTS, ["e"], "b")).toBe("b");
});

test("three are shown, even at the ladder's ends", () => {
  expect(BOTS.map((bot) => around(BOTS, bot).join(""))).toEqual([
    "abc",
    "abc",
    "bcd",
    "cde",
    "cde",
  ]);
});
