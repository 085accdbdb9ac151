import { expect, test } from "vitest";
import type { FixtureView, TournamentBulletin, TournamentPlan } from "../../../lib/wire";
import { layOut } from "./Board";
import { roundTitle, tournamentPrintouts } from "./printouts";
import { stagesOf } from "./stages";

const NAMES = ["Di", "Bo", "Cy", "Ann", "Ed"];

function game(players: number[], points: number[] | null = null, more = {}): FixtureView {
  const winner = players[1] ? points && players[points.indexOf(Math.max(...points))] : players[0];
  const rest = { game: "", slot: 0, absent: [], isDisputed: false, ...more };
  return { table: players[1] ? 1 : null, players, points, winner: winner ?? null, ...rest };
}

function bulletin(format: TournamentPlan["format"], rounds: FixtureView[][], names = NAMES) {
  const tally = { wins: 0, losses: 0, byes: 0, margin: -5, opponentsWins: 0, isCheckedIn: true };
  const made: TournamentBulletin = {
    ...{ kind: "tournament", club: "", number: 1, startedAt: 0, now: 0, isOver: false },
    plan: { format, isOnline: false, top: 4 },
    standings: names.map((name, at) => ({ member: at + 1, name, place: at + 1, ...tally })),
    rounds: rounds.map((fixtures) => ({
      fixtures,
      isKnockout: format === "knockout",
      startedAt: 0,
      endsAt: null,
    })),
    roundsExpected: 3,
  };
  return made;
}

const rowsOf = (of: TournamentBulletin, title: string) =>
  tournamentPrintouts(of).find((each) => each.title.startsWith(title))?.rows;

const TWO_ROUNDS = bulletin("swiss", [
  [game([1, 2], [104, 67]), game([3, 4], null, { absent: [4], winner: 3 }), game([5])],
  [game([2, 1], [10, 3], { isDisputed: true }), game([3, 5]), game([4])],
]);

test("a crosstable has both games of a pair who met twice, and none that is still on", () => {
  expect(rowsOf(TWO_ROUNDS, "Crosstable")).toEqual([
    [1, "Di", "", "104–67, 3–10", "", "", ""],
    [2, "Bo", "67–104, 10–3", "", "", "", ""],
    [3, "Cy", "", "", "", "Won", ""],
    [4, "Ann", "", "", "Lost", "", ""],
    [5, "Ed", "", "", "", "", ""],
  ]);
});

test("points and margins are numbers, and what is unusual about a game is said", () => {
  expect(rowsOf(TWO_ROUNDS, "Standings")?.[0]).toEqual([1, "Di", 0, 0, -5, 0, ""]);
  expect(rowsOf(TWO_ROUNDS, "Pairings: Round 2 of 3")).toEqual([
    [1, "Bo", 10, "Di", 3, "Disputed"],
    [1, "Cy", null, "Ed", null, ""],
    [null, "Ann", null, "", null, "Bye"],
  ]);
  expect(rowsOf(TWO_ROUNDS, "Every")?.[1]).toEqual([
    1,
    1,
    "Cy",
    null,
    "Ann",
    null,
    "Ann did not come",
  ]);
});

test("more than sixteen have a list by name, and no crosstable", () => {
  const names = Array.from({ length: 17 }, (_, at) => `P${17 - at}`);
  const large = bulletin("swiss", [[game([1, 16], [100, 0])]], names);
  expect(rowsOf(large, "Crosstable")).toBeUndefined();
  expect(rowsOf(large, "Who sits where")).toEqual([
    ["P2", 1, "P17"],
    ["P17", 1, "P2"],
  ]);
});

const QUARTERS = [game([1]), game([4, 5], [20, 100]), game([2]), game([3])].map((each, slot) => ({
  ...each,
  slot,
}));

test("rounds are named before they are paired", () => {
  const titles = (of: TournamentBulletin) => [1, 2, 3].map((round) => roundTitle(of, round));
  expect(titles(bulletin("knockout", [QUARTERS]))).toEqual([
    "Quarter-finals",
    "Semi-finals",
    "Final",
  ]);
  expect(titles(bulletin("swiss_knockout", []))).toEqual(["Round 1 of 1", "Semi-finals", "Final"]);
});

test("a bracket moves winners on, unless they have left", () => {
  const knockout = bulletin("knockout", [QUARTERS]);
  const semis = () => stagesOf(knockout)[1]?.flatMap((tie) => tie.sides);
  expect(semis()).toEqual([1, 5, 2, 3]);
  for (const each of knockout.standings) each.isCheckedIn = each.member !== 2;
  expect(semis()).toEqual([1, 5, undefined, 3]);
});

test("the big screen has room for everybody, and no empty page", () => {
  for (let count = 1; count <= 128; count++) {
    for (const width of [0, 300, 700, 1800]) {
      const { pages, rows, columns } = layOut(count, 12, width, width && 760);
      expect(Math.ceil(count / (rows * columns)), `${count} in ${width}`).toBe(pages);
    }
  }
});
