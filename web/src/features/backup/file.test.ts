import { expect, test } from "vitest";
import { say, sayingOf, t } from "../../lib/words";
import { contentsOf, readBackup, type Section, writeBackup } from "./file";

const section = (data: string, version = 1): Section => ({
  version,
  save: async () => ({ data, words: [], problems: [] }),
  contents: (saved: string) => [say("backup-added", { saved })],
  restore: async (saved: string) => ({ words: [say("backup-added", { saved })], problems: [] }),
});
const ignore = () => {};
const TODAY = { games: section("my games"), browser: section("my settings") };
const written = async (sections: Record<string, Section>) =>
  (await writeBackup(sections, ignore)).text;
async function read(text: string) {
  const { words, problems } = await readBackup(text, TODAY, ignore).catch((failure) => {
    throw new Error(t(sayingOf(failure)));
  });
  return {
    words: words.map(({ facts }) => facts.saved),
    problems: problems.map((each) => t(each)),
  };
}

test("a backup reads back, however an editor has laid it out", async () => {
  const text = JSON.stringify(JSON.parse(await written(TODAY)), null, 2).replaceAll("\n", "\r\n");
  expect(await read(`\n${text}\n\n`)).toEqual({ words: ["my games", "my settings"], problems: [] });
});

test("sorting a backup's keys does not damage it, and changing a value does", async () => {
  const data = { b: [{ z: 1, a: 2 }], a: 3, 10: 0, 9: 0 };
  const games = { ...section("games"), save: async () => ({ data, words: [], problems: [] }) };
  const keys = [
    "10",
    "9",
    "a",
    "b",
    "data",
    "format",
    "games",
    "sections",
    "sha256",
    "version",
    "z",
  ];
  const sorted = JSON.stringify(JSON.parse(await written({ games })), keys);
  expect(sorted).toContain('[{"a":2,"z":1}]');
  expect(await read(sorted)).toEqual({ words: [data], problems: [] });
  expect((await read(sorted.replace('"z":1', '"z":2'))).problems.join()).toContain("damaged");
});

test("a damaged, newer or unknown section is named, and the others are restored", async () => {
  const text = await written({
    games: section("my games"),
    browser: section("my settings", 2),
    constructor: section("of a later feature"),
  });
  const { words, problems } = await read(text);
  expect(words).toEqual(["my games"]);
  expect(problems.join()).toMatch(/“browser” part needs a newer.*“constructor” part needs a newer/);
  const flipped = await read((await written(TODAY)).replace("my games", "my gomes"));
  expect(flipped.words).toEqual(["my settings"]);
  expect(flipped.problems.join()).toContain("Your games could not be restored.");
});

test("any other file is refused with its cause", async () => {
  const text = await written(TODAY);
  await expect(read(text.slice(0, 90))).rejects.toThrow("damaged or cut short");
  await expect(read(text.replace('"version":2', '"version":3'))).rejects.toThrow("newer version");
  await expect(read("ginrummy record 1\n")).rejects.toThrow("It is a game file");
  for (const other of ["", "null", "[]", "{}", "\0\0"]) {
    await expect(read(other)).rejects.toThrow("not a ginrummy backup");
  }
});

test("what a backup holds is told from its sound parts, and other text is refused", async () => {
  const held = (text: string) => contentsOf(text, TODAY).map(({ facts }) => facts.saved);
  const text = await written(TODAY);
  expect(held(text)).toEqual(["my games", "my settings"]);
  expect(held(text.replace("my games", "their games"))).toEqual(["my settings"]);
  expect(held(await written({ games: section("all"), browser: section("all") }))).toEqual(["all"]);
  const newer = await written({ games: section("my games", 2) });
  for (const bad of ["", "{}", text.slice(0, -9), await written({}), newer]) {
    expect(() => held(bad)).toThrow();
  }
});
