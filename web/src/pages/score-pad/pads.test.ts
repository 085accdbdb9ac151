import { expect, test, vi } from "vitest";
import { tally } from "./pads";

vi.mock("../../lib/backend/api", () => ({}));
vi.mock("./waiting", () => ({}));
vi.mock("../../lib/storage", () => ({}));
vi.mock("../../features/sync/oldPads", () => ({}));

const pad = (
  names: string[],
  winners: number[],
  points: number[],
  balances: number[] | null = null,
) => ({ names, winners, points, balances });

test("the tally follows the same people, however they are seated or typed", () => {
  const pads = [
    pad(["Ann", "Bo"], [0], [110, 40], [70, -70]),
    pad(["bo ", "ANN"], [0], [105, 90], [15, -15]),
    pad(["Ann", "Bo"], [1], [0, 100]),
    pad(["Ann", "Bo"], [], [30, 0]),
    pad(["Ann", "Bo", "Cy"], [0], [100, 0, 0]),
  ];
  expect(tally(["Bo", "Ann"], pads)).toEqual({
    games: 3,
    forStakes: 2,
    players: [
      { name: "Bo", won: 2, points: 245, balance: -55 },
      { name: "Ann", won: 1, points: 200, balance: 55 },
    ],
  });
});
