import { expect, test } from "vitest";
import { arrange, type Group, moved, place } from "./arrange";

const hand = {
  melds: [["4S", "5S", "6S"]],
  loose: ["2C", "3D", "9H", "KD"],
  deadwood: 24,
};
const order = (groups: Group[]) => groups.flatMap((group) => group.cards).join(" ");

test("sorts by melds, suit and rank", () => {
  expect(arrange(hand, { by: "melds", own: [] }).map((g) => g.label)).toEqual(["run", "deadwood"]);
  expect(order(arrange(hand, { by: "suit", own: [] }))).toBe("4S 5S 6S 9H 2C 3D KD");
  expect(order(arrange(hand, { by: "rank", own: [] }))).toBe("2C 3D 4S 5S 6S 9H KD");
});

test("an own order drops thrown cards and puts drawn ones last", () => {
  const own = ["KD", "QS", "6S", "5S", "4S", "2C", "3D"];
  expect(order(arrange(hand, { by: "own", own }))).toBe("KD 6S 5S 4S 2C 3D 9H");
});

test("moves a card to either end", () => {
  expect(moved(["AS", "2S", "3S"], "3S", -1)).toEqual(["3S", "AS", "2S"]);
  expect(moved(["AS", "2S", "3S"], "AS", 9)).toEqual(["2S", "3S", "AS"]);
});

function shapes(cards: number): number[][] {
  const melds = Array.from({ length: Math.max(cards - 2, 0) }, (_, i) => i + 3);
  return [[cards], ...melds.flatMap((n) => shapes(cards - n).map((rest) => [n, ...rest]))];
}

test.each([10, 11])("every hand of %i fits a narrow phone with full touch targets", (cards) => {
  for (const shape of shapes(cards)) {
    const groups = shape
      .map((n, i): Group => {
        const label = i === shape.length - 1 ? "deadwood" : "run";
        return { cards: Array.from({ length: n }, (_, j) => `${i}-${j}`), label };
      })
      .filter((group) => group.cards.length);
    const placed = place(groups, 348, 60);
    expect(order(placed)).toBe(order(groups));
    for (const group of placed) {
      expect(group.step).toBeGreaterThanOrEqual(44);
      expect(group.left).toBeGreaterThanOrEqual(0);
      expect(group.left + (group.cards.length - 1) * group.step + 60).toBeLessThan(348.01);
    }
  }
});
