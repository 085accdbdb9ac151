import { expect, test } from "vitest";
import { decimal, percent, say, signed, t } from ".";
import { withMarks } from "./catalogue";
import { piecesOf } from "./marks";

const tagsIn = (text: string) =>
  piecesOf(text).flatMap((p) => (typeof p === "string" ? [] : p.tag));

test("counts take their plurals, and only long numbers are grouped", () => {
  const said = [1, 0, 1097, 250_000].map((count) => t("backup-count", { kind: "game", count }));
  expect(said).toEqual(["1 game", "0 games", "1097 games", "250,000 games"]);
});

test("numbers by themselves", () => {
  expect([signed(-3), signed(0.04, 1), signed(12), decimal(2), percent(0.384)]).toEqual([
    "−3",
    "0.0",
    "+12",
    "2.0",
    "38%",
  ]);
});

test("cards are spoken by their names", () => {
  expect(t("common-spoken-cards", { cards: "TH QS 2C" })).toBe(
    "10 of hearts, queen of spades, 2 of clubs",
  );
});

test("a message's own tags and cards are marked, even inside another", () => {
  const said = say("fault-try-later", { cause: say("glossary-run-means") });
  expect(tagsIn(withMarks([say("offline-saved"), said]))).toEqual(["b", "4S", "5S", "6S"]);
  expect(t(said)).toContain("such as 4♠ 5♠ 6♠.");
});

test("a name is only ever text", () => {
  const said = say("devices-switch-to", { name: "<b>K♠</b> { $x }\ufdd0b\ufdd1" });
  expect(tagsIn(withMarks(said))).toEqual([]);
  expect(t(said)).toBe("Switch to <b>K♠</b> { $x }b");
  expect(t("devices-switch-to", { name: "דנה" })).toBe("Switch to \u2068דנה\u2069");
});
