import { expect, test } from "vitest";
import { doubtsAbout, type Listed, samplesOf } from "./listed";

const MEMBERS = ["Ann", "Bo Lee", "Cy"].map((name, at) => ({
  number: at + 1,
  name,
  hasPhone: false,
  isOrganiser: false,
  isGone: name === "Cy",
}));

const asked = (...rows: (string | Omit<Listed, "key">)[]) =>
  doubtsAbout(
    rows.map((row, key) => ({ key, ...(typeof row === "string" ? { name: row } : row) })),
    MEMBERS,
  ).map((doubt) => (doubt?.kind === "known" ? doubt.member.name : doubt?.kind));

test("two people of one name are asked about, in the list or in the club", () => {
  expect(asked("Di", " di", "ANN", "Cy")).toEqual([undefined, "twice", "Ann", "Cy"]);
  expect(asked("x".repeat(40), "y".repeat(41))).toEqual([undefined, "long"]);
});

test("a first name may be a member's whole one, unless the list has them besides", () => {
  expect(asked("Ann Smith", "Bo", "Bo Hart")).toEqual(["Ann", "Bo Lee", undefined]);
  expect(asked("Ann Smith", "Ann")).toEqual([undefined, "Ann"]);
});

test("somebody else must have another name", () => {
  const other = (name: string) => ({ name, isOther: true });
  expect(asked(other("Ann"), other("Bo"))).toEqual(["tell-apart", undefined]);
  expect(asked({ name: "Ann", member: 1 })).toEqual([undefined]);
});

test("readings are shown where they differ", () => {
  const readings = [
    ["Bo", "Ann Smith"],
    ["Bo", "Smith", "Ann"],
  ];
  expect(samplesOf(readings)).toEqual([["Ann Smith"], ["Smith", "Ann"]]);
});
