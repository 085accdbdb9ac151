import { expect, test } from "vitest";
import type { Board, Move, Scene, Sheet } from "../../../lib/wire";
import type { Snapshot } from "../connection/snapshot";
import { leadUp } from "./lastTurn";
import { sheetAt, tableAfter } from "./pastRounds";
import { momentOf } from "./turns";

function after(pile: string[], pileCount: number, ...made: [0 | 1, Move["verb"], string?][]) {
  const moves = made.map(([side, verb, card = null]) => ({ side, verb, card }));
  const counts = { pileCount, stockCount: 20, moveCount: moves.length, handSizes: [10, 10] };
  const steps = leadUp({ pile, moves, legal: ["draw"], ...counts } as Scene);
  return steps.map((each) => [each.pile.join(), each.stockCount, each.handSizes[1]]);
}

test("the other's turn is played out from the piles as they were", () => {
  expect(after(["2C", "7H"], 2, [0, "discard", "2C"], [1, "draw"], [1, "discard", "7H"])).toEqual([
    ["2C", 21, 10],
    ["2C", 20, 11],
  ]);
  expect(after(["7H"], 1, [1, "take", "2C"], [1, "discard", "7H"])).toEqual([
    ["2C", 20, 10],
    ["", 20, 11],
  ]);
});

test("that holds with a closed pile, and with eleven cards dealt; a pass moves no card", () => {
  expect(after(["7H"], 5, [0, "discard", "2C"], [1, "draw"], [1, "discard", "7H"])).toEqual([
    ["2C", 21, 10],
    ["2C", 20, 11],
  ]);
  expect(after(["7H"], 1, [1, "discard", "7H"])).toEqual([["", 20, 11]]);
  expect(after(["7H"], 1, [1, "pass", "7H"])).toEqual([]);
});

const column = (scores: number[], winner: number | null = null) => ({ scores, winner });
const hollywood = {
  sides: [[0], [1]],
  netted: [],
  lines: [
    ["gin", 0, 80, [0]],
    ["knock", 1, 5, [0]],
    ["gin", 0, 30, [0, 1]],
  ],
  columns: [column([110, 5], 0), column([30, 0]), column([0, 0])],
  scores: [30, 0],
} as unknown as Sheet;

test("an earlier round is shown with the score that it left", () => {
  expect(sheetAt(hollywood, 2)).toMatchObject({
    scores: [80, 5],
    columns: [column([80, 5]), column([0, 0]), column([0, 0])],
  });
  const round = { number: 0, players: [0, 1], scene: {} } as Board;
  const table = { sheet: hollywood, standings: [], roundsToShow: [round], status: "over" };
  expect(tableAfter(table as unknown as Snapshot, round)).toMatchObject({
    status: "playing",
    sheet: { scores: [80, 0] },
  });
});

test("a limit is named by its day, and a week away by its date", () => {
  const tuesday = new Date(2027, 2, 2, 10, 30);
  const named = (day: number) => {
    const moment = momentOf(new Date(2027, 2, day, 11, 45).getTime() / 1000, tuesday);
    return `${moment.day} ${moment.when}`;
  };
  expect(named(2)).toMatch(/^today 11:45/);
  expect(named(3)).toMatch(/^tomorrow 11:45/);
  expect(named(8)).toMatch(/^later Monday.* 11:45/);
  expect(named(9)).toMatch(/^later (Mar 9|9 Mar).* 11:45/);
});
