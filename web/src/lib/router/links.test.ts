import { expect, test } from "vitest";
import { deviceSecretIn, tableCodesIn, tidyPath } from "./links";

const LINK = "https://cards.example/t/ABCD2345";

test.each([
  "ABCD2345",
  " abcd-2345\n",
  "abcd – 2345",
  "a b c d 2 3 4 5",
  "ＡＢＣＤ２３４５",
  "\u200eABCD\u00ad2345\u200b",
  "“ABCD-2345”.",
  "See you Saturday! The code is abcd 2345, bring tea",
  LINK,
  `${LINK}.`,
  `${LINK}/`,
  `${LINK}?fbclid=HGFE5432&x=/y`,
  `${LINK}#top`,
  `(<${LINK}>),`,
  `_${LINK}_`,
  `[Join me](${LINK})`,
  `Saturday at 8, on "${LINK.toLowerCase()}" if you can`,
  `https://mail.example/out?to=${encodeURIComponent(LINK)}&id=HGFE5432`,
])("%j holds the code", (text) => {
  expect(tableCodesIn(text)[0]).toBe("ABCD2345");
});

test.each(["", "ABCD-234", "ABCD23456", "ABCD-2340", "100%", `${LINK.slice(0, -1)}?id=HGFE5432`])(
  "%j holds no code",
  (text) => expect(tableCodesIn(text)).toEqual([]),
);

test("a word that could be a code does not hide the real one", () => {
  expect(tableCodesIn("Saturday: ABCD-EFGH")).toEqual(["SATURDAY", "ABCDEFGH"]);
});

test("a private link gives up its secret, and a cut one does not", () => {
  const secret = "-Ab_0123456789abcdefghijklmnopq-";
  for (const text of [secret, `#${secret}.`, `Open “http://a.example/device?x=1#${secret}”!`]) {
    expect(deviceSecretIn(text)).toBe(secret);
  }
  expect(deviceSecretIn(`http://a.example/device#${secret.slice(2)}`)).toBeUndefined();
});

test.each([
  ["/", "/"],
  ["/t/abcd-2345).", "/t/ABCD2345"],
  ["/T/ABCD2345%E2%80%9D%20see%20you", "/t/ABCD2345"],
  ["/t/ABC", "/t/ABC"],
  ["/puzzles/00efcab6.", "/puzzles/00efcab6"],
  ["/lessons/02-outs", "/lessons/02-outs"],
  ["/%zz", "/%zz"],
])("the address %s opens %s", (path, tidy) => expect(tidyPath(path)).toBe(tidy));
