import { expect, test, vi } from "vitest";
import type { Move, MoveUpdate, SnapshotUpdate } from "../../../lib/wire";
import { type Snapshot, updated } from "./snapshot";

const PASS: Move = { side: 0, verb: "pass", card: null };
const DRAW: Move = { side: 1, verb: "draw", card: null };
const DISCARD: Move = { side: 1, verb: "discard", card: "KS" };

const scene = { moves: [PASS, DRAW], stockCount: 30, drawn: "2C", knockLimit: 10 };
const board = { ply: 4, movesKept: 2, secondsLeft: 5, dueAt: 5000, scene };
const table = { you: 0, practice: false, board } as Snapshot;

const part = (parts: object) => ({ type: "table", ...parts }) as SnapshotUpdate;
const move = (changes: object = {}) =>
  ({
    ...{ type: "move", after: 4, ply: 6, move: DISCARD, lastMover: "bot", canUndo: true },
    ...{ secondsLeft: null, turn: { stockCount: 29 }, own: null, ...changes },
  }) as MoveUpdate;

test("a move changes the board that is shown, and leaves the earlier snapshot alone", () => {
  const before = structuredClone(table);
  expect(updated(table, move())).toEqual({
    ...table,
    board: {
      ...{ ply: 6, movesKept: 2, lastMover: "bot", canUndo: true, secondsLeft: null },
      scene: { ...scene, moves: [DRAW, DISCARD], stockCount: 29 },
    },
  });
  expect(updated(table, move({ own: { drawn: null } }))?.board?.scene.drawn).toBeNull();
  expect(table).toEqual(before);
});

test("a move that does not follow the board is a gap", () => {
  expect(updated(table, move({ after: 5 }))).toBeNull();
  expect(updated({ ...table, board: null }, move())).toBeNull();
});

test("the parts that are not sent stay, and so does the time when the move is due", () => {
  expect(updated(table, part({ practice: true }))).toEqual({ ...table, practice: true });
  expect(updated(table, part({ board: null }))?.board).toBeNull();
});

test("the move is due so many seconds after an update arrives", () => {
  vi.setSystemTime(100_000);
  expect(updated(table, move({ secondsLeft: 30 }))?.board?.dueAt).toBe(130_000);
  expect(updated(table, part({ board }))?.board?.dueAt).toBe(105_000);
});
