import { expect, test } from "vitest";
import type { Row } from "./arrange";
import { labelPlace, place } from "./fit";

test("a meld's name stands aside for a new card under it, and for no other", () => {
  const rows: Row[] = [
    [{ cards: ["7C", "7D", "7H"], label: "set" }],
    [{ cards: ["AS", "3H", "5D", "9C", "JS", "KH"], label: "deadwood" }],
  ];
  const groups = place(rows, 312, 64);
  const places = groups.flatMap((meld) =>
    meld.row ? [] : ["AS", "5D", "9C", "7D", null].map((drawn) => labelPlace(meld, groups, drawn)),
  );
  expect(places).toEqual(["center", "end", "start", "center", "center"]);
});
