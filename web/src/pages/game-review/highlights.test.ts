import { expect, test } from "vitest";
import type { Decision, Grade, Judged, RoundReview } from "../../lib/wire";
import { t } from "../../lib/words";
import { doneWell, type Sought, toLearn } from "./highlights";
import type { Choice } from "./verdicts";

type Case = Decision & Judged;

/** The nets foresee its verdict, unless `doubt` is given. */
function move(index: number, action: string, grade: Grade, more: Partial<Case> = {}) {
  const doubt = more.cost ?? -(more.lead ?? 0);
  return { index, action, grade, side: 0, help: [], cost: 0, lead: 0, doubt, ...more } as Case;
}

/** Gives the search each verdict that it waits for. */
function settled<Found>(
  search: (own: Choice[], verdictOf: (choice: Choice) => Judged | undefined) => Sought<Found>,
  ...decisions: Case[]
) {
  const review = { decisions } as unknown as RoundReview;
  const own = decisions.map((move) => ({ review, move }));
  const asked: Decision[] = [];
  for (;;) {
    const { found, waitsFor } = search(own, ({ move }) =>
      asked.includes(move) ? (move as Case) : undefined,
    );
    if (!waitsFor) return { found, asked: asked.map((each) => each.index) };
    asked.push(waitsFor.move);
  }
}

function praised(...decisions: Case[]) {
  const { found } = settled(doneWell, ...decisions);
  return found && `${found.move.action}: ${t(found.why)}`;
}

test("praise goes to a best move that search confirms to have mattered", () => {
  const seeming = move(0, "take", "best", { doubt: -3 });
  expect(praised(seeming, move(4, "draw", "best", { lead: 4.2 }))).toBe(
    "draw: That was the best move, by about 4 points.",
  );
});

test("help with a move, or with the first half of its turn, is not passed off as skill", () => {
  const helped = [
    move(0, "take", "best", { help: ["hint"], lead: 5 }),
    move(1, "discard KS", "best", { lead: 5 }),
  ];
  expect(praised(...helped)).toContain("with the coach’s help");
  expect(praised(...helped, move(4, "draw", "good"))).toContain("draw: That was nearly as good");
});

test("a best move that did not matter gets lesser praise", () => {
  expect(praised(move(0, "draw", "good"), move(4, "pass", "best"))).toBe(
    "pass: The coach would have done the same.",
  );
});

test("mistakes and lay-offs are never praised", () => {
  const moves = [
    move(0, "take", "inaccuracy", { cost: 1.5, doubt: -3 }),
    move(3, "layoff 7S", "best", { lead: 5 }),
  ];
  expect(praised(...moves)).toBeUndefined();
});

test("the thing to learn is the costliest that search confirms, and lesser doubts are not waited for", () => {
  const { found, asked } = settled(
    toLearn,
    move(0, "take", "inaccuracy", { cost: 2 }),
    move(2, "draw", "mistake", { cost: 6 }),
    move(4, "draw", "good", { doubt: 7 }),
  );
  expect([found?.move.index, asked]).toEqual([2, [4, 2]]);
  expect(settled(toLearn, move(0, "take", "good", { cost: 0.6 })).found).toBeUndefined();
});
