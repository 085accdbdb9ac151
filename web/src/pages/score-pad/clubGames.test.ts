import { expect, test, vi } from "vitest";
import type { ClubView, ShownPad } from "../../lib/wire";
import { gameInAddress, isSameGame, memberCalled, resultOf, settingFor } from "./clubGames";

const NAMES = ["Ann Lee", "Bo", "Bo Chen", "Cy Day", "Cy Fox", "Wolfeschlegelsteinhausen Hubert"];
const CLUB = {
  id: "c",
  me: 1,
  rules: { preset: "classic", changes: {} },
  members: NAMES.map((name, place) => ({ name, number: place + 1, isGone: false })),
} as ClubView;
const TOURNAMENT = {
  rules: { preset: "oklahoma", changes: {} },
  bulletin: { rounds: [{ fixtures: [{ game: "4.1.1.2", players: [1, 2] }] }] },
};
vi.mock("../../lib/backend/api", () => ({
  call: async (name: string) => (name === "clubs.show" ? CLUB : TOURNAMENT),
}));

const game = (id: string, players: string) =>
  gameInAddress(`?club=c&game=${id}&players=${players}`) ?? expect.unreachable();

test("an address gives the members' names in its order, and the rules of the game", async () => {
  expect(await settingFor(game("x", "6,1"))).toMatchObject({
    names: ["W.H.", "Ann Lee"],
    preset: "classic",
  });
  expect(await settingFor(game("4.1.1.2", "2,1"))).toMatchObject({ preset: "oklahoma" });
  expect(isSameGame(game("x", "1,2"), game("x", "2,1"))).toBe(true);
  expect(isSameGame(game("x", "1,2"), game("x", "1,3"))).toBe(false);
});

test.each([
  ["x", "1,1", "pad-club-no-such-players"],
  ["x", "1,Bo", "pad-club-no-such-players"],
  ["x", "2,3", "pad-club-players-only"],
  ["4.1.1.2", "1,3", "pad-club-not-paired"],
])("game %s between %s is refused before it begins", (id, players, why) =>
  expect(settingFor(game(id, players))).rejects.toThrow(why),
);

test("a result is due at the end or once time is called, but never tied or from a backup", () => {
  const due = (winners: number[], result: number[], more = {}) =>
    resultOf({ scores: { winners, result }, ...more } as ShownPad);
  expect(due([0], [104, 67])).toEqual([104, 67]);
  expect(due([], [40, 67], { isTimeCalled: true })).toEqual([40, 67]);
  expect(due([], [40, 67])).toBeNull();
  expect(due([], [40, 40], { isTimeCalled: true })).toBeNull();
  expect(due([0], [104, 67], { isRestored: true })).toBeNull();
});

test("a name is matched only if it can mean one member", () => {
  const matches = ["ann", "BO", "Cy", "cy  fox", "An", "Di"].map((name) =>
    memberCalled(name, CLUB),
  );
  expect(matches).toEqual([1, 2, null, 5, null, null]);
});
