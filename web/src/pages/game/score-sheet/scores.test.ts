import { expect, test } from "vitest";
import { monograms, shortName } from "../../../lib/names";
import type { Sheet } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { bestRound, gamesWon } from "./scores";

const column = (winner: number | null) => ({
  scores: [0, 0],
  gameBonus: [],
  shutoutBonus: [],
  boxBonus: [],
  winner,
});
const sheet: Sheet = {
  sides: [[1], [0]],
  lines: [
    ["knock", 0, 12, [0]],
    ["gin", 1, 60, [0]],
    ["draw", null, 0, []],
    ["undercut", 0, 29, [0]],
  ],
  columns: [column(0)],
  scores: [0, 0],
  totals: [0, 0],
  netted: [],
  totalsDecide: false,
  target: 100,
};

test("the best round is the player's own, and there is none without a win", () => {
  expect(t(bestRound(sheet, 1) ?? [])).toBe("Your best: an undercut in round 4, for 29 points.");
  expect(t(bestRound(sheet, 0) ?? [])).toBe("Your best: gin in round 2, for 60 points.");
  expect(bestRound(sheet, null)).toBeNull();
  expect(bestRound({ ...sheet, lines: sheet.lines.slice(1, 3) }, 1)).toBeNull();
});

test("only a match of several games counts games", () => {
  expect(gamesWon(sheet)).toBeNull();
  expect(gamesWon({ ...sheet, columns: [column(0), column(0), column(null)] })).toEqual([2, 0]);
});

test.each([
  ["Ann Lee", "Ann Lee"],
  ["Josephine Featherby", "Josephine F."],
  ["Bartholomew Jones", "Bartholomew"],
  ["Wolfeschlegelsteins", "W."],
])("%s is shortened without cutting a word", (name, short) => {
  expect(shortName(name, 12)).toBe(short);
});

test.each([
  ["Grandmother,Grandfather,Tom", "Grandm.,Grandf.,Tom", "Gm,Gf,T"],
  ["Grandmother,Gus", "Gra.,Gus", "Gr,Gu"],
  ["Josephine,Josephine Featherby,Josephine Smith", "Josephine,J.F.,J.S.", "Jo,JF,JS"],
  ["Grandmother,grandmother 2", "Gra…r,g.2.", "Gr,G2"],
  ["Christopher1,Christopher2", "Chr…1,Chr…2", "C1,C2"],
  ["A,a.,😀", "A,a.,😀", "A1,A2,😀"],
])("%s are not shortened alike", (list, short, letters) => {
  const names = list.split(",");
  const others = (name: string) => names.filter((other) => other !== name);
  expect(names.map((name) => shortName(name, 9, others(name))).join()).toBe(short);
  expect(monograms(names).join()).toBe(letters);
});
