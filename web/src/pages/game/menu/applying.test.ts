import { expect, test } from "vitest";
import type { Snapshot } from "../connection/snapshot";
import { applying } from "./applying";

const person = { bot: null, stoodIn: false, resigned: false };
const board = (scene = {}, number = 0) => ({ number, scene: { result: null, ...scene } });
const solo = {
  you: 0,
  status: "playing",
  solo: true,
  helpAllowed: true,
  series: null,
  seats: [person, { ...person, bot: "beginner" }],
  board: board(),
  sheet: { lines: [] },
  standings: [],
};
const people = { solo: false, helpAllowed: false, seats: [person, person] };
const watching = { ...people, board: board({ watching: true }) };
const resigned = [{ ...person, resigned: true }, person, person];

test.each([
  ["solo", {}, "plays checkDeal file:later pace coach:on takeBacks"],
  ["daily", { series: {}, helpAllowed: false }, "plays file:later pace coach:barred"],
  ["sent cards", { series: {} }, "plays file:later pace coach:on takeBacks"],
  ["people", people, "plays slowDown checkDeal file:later coach:unagreed"],
  ["slow", { ...people, slow: {} }, "plays checkDeal file:later coach:unagreed"],
  ["strangers", { ...people, strangers: true }, "plays checkDeal file:later"],
  ["agreed", { ...people, helpAllowed: true }, "plays slowDown checkDeal file:later coach:on"],
  [
    "somebody away",
    { ...people, seats: [person, { ...person, stoodIn: true }] },
    "plays slowDown checkDeal file:later pace coach:unagreed",
  ],
  [
    "second round",
    { ...people, board: board({}, 1), sheet: { lines: [[]] } },
    "plays slowDown checkDeal file:now dealToSend:0 coach:unagreed",
  ],
  ["watching", { ...watching, you: null }, "checkDeal file:later"],
  ["resigned", { ...watching, seats: resigned }, "checkDeal file:later pace"],
  ["over", { status: "over", board: board({ result: {} }) }, "checkDeal file:now dealToSend:0"],
  ["over in its first round", { status: "over" }, "checkDeal"],
])("the menu has only what applies: %s", (_, changes, expected) => {
  const items = Object.entries(applying({ ...solo, ...changes } as unknown as Snapshot))
    .filter(([, value]) => value !== false && value !== null)
    .map(([item, value]) => (value === true ? item : `${item}:${value}`));
  expect(items.join(" ")).toBe(expected);
});
