import { expect, test } from "vitest";
import type { Move, Scene, Showdown } from "../lib/wire";
import { t } from "../lib/words";
import { announcement, headline, instruction, lastTurn, told } from "./narrate";
import type { Names } from "./scene";

const NAMES: Names = ["Ann", "Bo"];
const MOVES = "0 pass 7H,1 pass 7H,0 draw 2C,0 discard KS,1 take KS,1 discard 9D,0 take 9D,0 knock"
  .split(",")
  .map((each) => each.split(" "))
  .map(([side, verb, card = null]) => ({ side: Number(side), verb, card }) as Move);

test("each turn is told whole, to a player, to a watcher and of an unnamed opponent", () => {
  expect(told(MOVES, NAMES).map((turn) => t(turn))).toEqual([
    "You passed up 7♥.",
    "Bo passed up 7♥.",
    "You drew 2♣ and discarded K♠.",
    "Bo took K♠ and discarded 9♦.",
    "You took 9♦. You knocked.",
  ]);
  expect(t(told(MOVES, NAMES, true).at(-1) ?? [])).toBe("Ann took 9♦. Ann knocked.");
  expect(t(told([{ side: 1, verb: "draw", card: null }]).flat())).toBe(
    "Your opponent drew a card.",
  );
});

test("the caption is a player's latest turn", () => {
  const after = (count: number) => t(lastTurn({ moves: MOVES.slice(0, count) } as Scene, 1));
  expect([1, 4, 5, 7].map(after)).toEqual(["", "Passed up 7♥", "Took K♠", "Took K♠, discarded 9♦"]);
});

test.each([
  [0, false, "You undercut them!", "You score 1 point."],
  [1, false, "Bo undercut you!", "Bo scores 1 point."],
  [0, true, "Ann undercut Bo!", "Ann scores 1 point."],
])("an undercut by side %i, watching: %s", (winner, watching, heading, score) => {
  const result = { kind: "undercut", winner, points: 1 } as Showdown;
  expect(t(headline(result, NAMES, watching))).toBe(heading);
  expect(t(announcement({ result, watching } as Scene, NAMES))).toBe(`${heading} ${score}`);
});

test("a round in which nobody scores has no winner", () => {
  const scene = { phase: "over", result: { kind: "draw" }, drawsLeft: 0 } as Scene;
  for (const said of [instruction(scene, NAMES), announcement(scene, NAMES)])
    expect(t(said)).toBe("No winner. The stock is down to two cards, so nobody scores.");
});

test("an opponent with no name has sentences of their own", () => {
  const result = { kind: "undercut", winner: 1, points: 27 } as Showdown;
  expect(t(announcement({ result, watching: false } as Scene, ["You", ""]))).toBe(
    "Your opponent undercut you! Your opponent scores 27 points.",
  );
});
