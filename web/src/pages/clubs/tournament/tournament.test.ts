import { expect, test } from "vitest";
import type { FixtureView, TournamentBulletin } from "../../../lib/wire";
import { couldPlayNow, leftOver } from "./tournament";

function game(players: number[], some: Partial<FixtureView> = {}) {
  const bye = players.length === 1 && { table: null, winner: players[0] };
  return { players, table: 1, points: null, winner: null, absent: [], ...bye, ...some };
}

const evening = (here: number[], rounds: object[][], isKnockout = false) =>
  ({
    plan: { format: "swiss" },
    standings: [1, 2, 3, 4, 5, 6].map((member) => ({ member, isCheckedIn: here.includes(member) })),
    rounds: rounds.map((fixtures) => ({ fixtures, isKnockout })),
  }) as TournamentBulletin;

test("a latecomer is offered whoever else has nobody to play", () => {
  const [on, noShow] = [game([1, 2]), game([3, 5], { absent: [5], winner: 3 })];
  expect(couldPlayNow(evening([1, 2, 3, 4], [[on, game([3])]]))).toEqual([4, 3]);
  expect(couldPlayNow(evening([1, 2, 3, 4, 5], [[on, noShow]]))).toEqual([4, 3]);
  expect(couldPlayNow(evening([1, 2, 4, 6], [[on]]))).toEqual([4, 6]);
  expect(couldPlayNow(evening([1, 2, 3, 6], [[on, noShow, game([6])]]))).toEqual([3, 6]);
});

test("but not one who has left or whom they have met, nor in a knockout or a finished round", () => {
  const round = [game([1, 2]), game([3])];
  const played = { points: [100, 50] };
  expect(couldPlayNow(evening([1, 2, 4], [round]))).toBeUndefined();
  expect(couldPlayNow(evening([1, 2, 3, 4], [[game([3, 4], played)], round]))).toBeUndefined();
  expect(couldPlayNow(evening([1, 2, 3, 4], [round], true))).toBeUndefined();
  expect(couldPlayNow(evening([1, 2, 3, 4], [[game([1, 2], played), game([3])]]))).toBeUndefined();
});

test("a pairing by hand says whom it leaves over, and a bye's holder plays the odd one out", () => {
  const [here, games] = [
    [1, 2, 3, 4, 5, 6],
    [game([1, 2]), game([3, 4])],
  ];
  expect(leftOver(evening(here, [games]), [1, 3])).toEqual([2, 4]);
  expect(leftOver(evening(here, [games]), [1, 6])).toEqual([2]);
  expect(leftOver(evening(here, [[...games, game([5])]]), [1, 6])).toEqual([2, 5]);
  expect(leftOver(evening(here, [[...games, game([5])]]), [1, 5])).toEqual([2]);
});
