import { expect, test } from "vitest";
import type { Offer } from "../../lib/wire";
import type { Options } from "./houseRules";
import { playable } from "./options";

const standard = {
  target: 100,
  gin_bonus: 25,
  big_gin: true,
  oklahoma: false,
  oklahoma_ace_limit: 0,
  spade_doubles: false,
  next_dealer: "alternate",
  box_bonus: 0,
  gin_boxes: 0,
  undercut_boxes: 0,
  shutout_scope: "bonus",
  single_round: false,
  hollywood: false,
  hollywood_plays_out: false,
};
const presets = { standard, competition: { ...standard, big_gin: false } };
const offer = { presets, partnershipTargets: { 4: 125 } } as unknown as Offer;

test.each([
  { target: 5000 },
  { target: "" },
  { target: 2.5 },
  { gin_bonus: -1 },
  { big_gin: 7 },
  { next_dealer: "me" },
  { oklahoma_ace_limit: 2 },
  { gin_boxes: 2 },
  { jokers: true },
  null,
])("%j is left out of a stored choice", (changes) => {
  const stored = { preset: "standard", changes: changes as unknown as Options };
  expect(playable(offer, stored).rules).toEqual({ preset: "standard" });
});

test("good changes are kept beside a bad one", () => {
  const changes = { target: 0, gin_bonus: 0, single_round: true, next_dealer: "loser" };
  const { target, ...good } = changes;
  expect(playable(offer, { preset: "competition", changes }).rules).toEqual({
    preset: "competition",
    ...good,
  });
});

test("a partnership may play to what is usual for two, and an unknown preset is standard", () => {
  const { rules } = playable(offer, { preset: "gone", changes: { target: 100 } }, "partnership", 4);
  expect(rules).toEqual({ preset: "standard", target: 100 });
});
