import { expect, test, vi } from "vitest";
import { tally } from "./pads";

vi.mock("../../lib/backend/api", () => ({}));
vi.mock("../../lib/storage", () => ({}));
vi.mock("../../features/sync/oldPads", () => ({}));

const pad = (names: string[], winners: number[], points: number[]) => ({ names, winners, points });

test("the tally follows the same people, however they are seated or typed", () => {
  const pads = [
    pad(["Ann", "Bo"], [0], [110, 40]),
    pad(["bo ", "ANN"], [0], [105, 90]),
    pad(["Ann", "Bo"], [], [30, 0]),
    pad(["Ann", "Bo", "Cy"], [0], [100, 0, 0]),
  ];
  expect(tally(["Bo", "Ann"], pads)).toEqual({
    games: 2,
    players: [
      { name: "Bo", won: 1, points: 145 },
      { name: "Ann", won: 1, points: 200 },
    ],
  });
});
