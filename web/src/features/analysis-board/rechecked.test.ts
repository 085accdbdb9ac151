import { expect, test } from "vitest";
import type { Grade, Rated } from "../../lib/wire";
import { say, t } from "../../lib/words";
import { rechecked } from "./rechecked";

const figures = { pointsLost: 0, endings: {} };
const rated = (action: string, grade: Grade): Rated => ({
  ...{ ...figures, action, grade, label: say("judged-move", { move: action }), winChance: 0.46 },
  ...{ reasons: [say("judged-move", { move: `At first: ${action}` })] },
});
const moves = [rated("a", "best"), rated("b", "good"), rated("c", "good")];
const after = (...found: [string, Grade, number][]) =>
  rechecked(moves, {
    done: 1000,
    deals: 1000,
    moves: found.map(([action, grade, winChance]) => ({
      ...{ ...figures, action, grade, winChance },
      error: 0.006,
    })),
  }).map((row) => `${row.action}, ${row.grade}: ${t(row.reasons)}`);

test("a new best move leaves no reason that speaks for the old one", () => {
  expect(after(["c", "best", 0.47], ["a", "inaccuracy", 0.462])).toEqual([
    "c, best: In the test, this won the game 47.0% of the time, more than the others.",
    "a, inaccuracy: In the test, this won the game 46.2% of the time, against 47.0% for the best move.",
    expect.stringContaining("b, good: This move was not tested."),
  ]);
});

test("reasons stand where the verdict does", () => {
  expect(after(["a", "best", 0.47], ["b", "mistake", 0.44])).toEqual([
    "a, best: At first: a",
    "b, mistake: In the test, this won the game 44.0% of the time, against 47.0% for the best move.",
    "c, good: At first: c",
  ]);
});
