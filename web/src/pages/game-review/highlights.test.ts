import { expect, test } from "vitest";
import type { Decision, Grade, Rated, RoundReview } from "../../lib/wire";
import { t } from "../../lib/words";
import { doneWell, toLearn } from "./highlights";

const move = (index: number, action: string, grade: Grade, more: Partial<Decision> = {}) =>
  ({ index, action, grade, help: [], pointsLost: 0, costly: false, ...more }) as Decision;
const frames = Array.from({ length: 20 }, (_, index) => ({ position: String(index) }));
const round = (...decisions: Decision[]) => ({ decisions, frames }) as unknown as RoundReview;

/** Only at these places was every other move a mistake. */
const clearAt =
  (...places: number[]) =>
  async (position: string): Promise<Rated[]> => [
    move(0, "a", "best"),
    places.includes(Number(position))
      ? move(0, "b", "mistake", { pointsLost: 4.9 })
      : move(0, "b", "good", { pointsLost: 1.2 }),
    move(0, "c", "blunder", { pointsLost: 12 }),
  ];

async function praised(rank: ReturnType<typeof clearAt>, ...decisions: Decision[]) {
  const found = await doneWell([round(...decisions)], rank);
  return found && `${found.move.action}: ${t(found.why)}`;
}

test("praise goes to a best move that mattered, and never overstates it", async () => {
  expect(await praised(clearAt(4), move(0, "take", "best"), move(4, "draw", "best"))).toBe(
    "draw: That was the best move, by 4 points or more.",
  );
});

test("help with a move, or with the first half of its turn, is not passed off as skill", async () => {
  const helped = [move(0, "take", "best", { help: ["hint"] }), move(1, "discard KS", "best")];
  expect(await praised(clearAt(0, 1), ...helped)).toContain("with the coach’s help");
  expect(await praised(clearAt(0, 1), ...helped, move(4, "draw", "good"))).toContain(
    "draw: That was nearly as good",
  );
});

test("a best move that did not matter, or could not be ranked, gets lesser praise", async () => {
  for (const rank of [clearAt(), () => Promise.reject(new Error())])
    expect(await praised(rank, move(0, "draw", "good"), move(4, "pass", "best"))).toBe(
      "pass: The coach would have done the same.",
    );
});

test("mistakes and lay-offs are never praised", async () => {
  const moves = [move(0, "take", "inaccuracy"), move(3, "layoff 7S", "best")];
  expect(await praised(clearAt(0, 3), ...moves)).toBeUndefined();
});

test("the thing to learn is the costliest of any round, and may be nothing", () => {
  const small = round(move(0, "take", "inaccuracy", { pointsLost: 5 }));
  const costly = round(move(2, "draw", "mistake", { pointsLost: 3, costly: true }));
  expect(toLearn([small, costly])?.review).toBe(costly);
  expect(toLearn([round(move(0, "take", "good", { pointsLost: 0.4 }))])).toBeUndefined();
});
