import { expect, test } from "vitest";
import type { Layout } from "../lib/wire";
import { type Card, pointsOf, RANKS, rankOf, SUITS, suitOf } from "../ui/cards/card";
import { arrange, type Group, inTwoRows, moved, type Order, type Row } from "./arrange";
import { fitHand, place } from "./fit";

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

/** The same numbers on every run. */
function seeded(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

const DECK = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** The layout with least deadwood, standing in for the server's. */
function best(cards: Card[]): Layout {
  const [first, ...rest] = DECK.filter((card) => cards.includes(card));
  if (!first) return { melds: [], loose: [], deadwood: 0 };
  const run = rest.filter(
    (c, i) => suitOf(c) === suitOf(first) && rankOf(c) === rankOf(first) + i + 1,
  );
  const set = rest.filter((card) => rankOf(card) === rankOf(first));
  const mates = [
    ...run.map((_, i) => run.slice(0, i + 1)),
    set,
    ...set.map((a) => set.filter((b) => a !== b)),
  ];
  const melded = mates
    .filter((others) => others.length > 1)
    .map((others) => {
      const layout = best(rest.filter((card) => !others.includes(card)));
      return { ...layout, melds: [[first, ...others], ...layout.melds] };
    });
  const without = best(rest);
  const loose = [first, ...without.loose].sort((a, b) => rankOf(a) - rankOf(b));
  const unmelded = { ...without, loose, deadwood: without.deadwood + pointsOf(first) };
  return [...melded, unmelded].reduce((a, b) => (b.deadwood < a.deadwood ? b : a));
}

/** 20 deals of 10 draws, each followed by the best discard. */
function draws(by: Order["by"], most: number) {
  const random = seeded(11);
  return Array.from({ length: 20 }).flatMap(() => {
    const stock = [...DECK];
    const draw = () => stock.splice(random(stock.length), 1);
    let cards = Array.from({ length: 10 }).flatMap(draw);
    let rows: Row[] = [];
    const show = (held: Card[]) => {
      cards = held;
      rows = inTwoRows(arrange(best(cards), { by, own: cards }), most, rows);
      return { rows, melds: best(cards).melds };
    };
    let before = show(cards);
    return Array.from({ length: 10 }, () => {
      const turn = { before, after: show([...cards, ...draw()]) };
      const kept = cards.map((thrown) => cards.filter((card) => card !== thrown));
      before = show(kept.reduce((a, b) => (best(b).deadwood < best(a).deadwood ? b : a)));
      return turn;
    });
  });
}

const rowOf = (rows: Row[], card: Card) => rows.findIndex((row) => order(row).includes(card));

test.each([
  ["melds", 312],
  ["melds", 352],
  ["suit", 312],
  ["own", 312],
] as const)(
  "by %s at %i px, a draw moves no other card to another row",
  (by, width) => {
    const { cardWidth, most } = fitHand({ width, height: 250 }, 1);
    const turns = draws(by, most);
    expect(turns).toHaveLength(200);
    for (const { before, after } of turns) {
      for (const card of order(before.rows.flat()).split(" ")) {
        const [was, now] = [before, after].map(({ melds }) => melds.find((m) => m.includes(card)));
        const isSameMeld = was && now && was.filter((each) => now.includes(each)).length > 1;
        if (by !== "melds" || isSameMeld || (!was && !now)) {
          expect(rowOf(after.rows, card)).toBe(rowOf(before.rows, card));
        }
      }
      for (const group of place(after.rows, width, cardWidth)) {
        expect(Math.min(group.step, group.width)).toBeGreaterThan(43.99);
        expect(group.left).toBeGreaterThan(-0.01);
        expect(group.left + (group.cards.length - 1) * group.step + group.width).toBeLessThan(
          width + 0.01,
        );
      }
    }
  },
  30_000,
);

test("a fresh hand has its melds above, and a run too long for a row takes both", () => {
  const rows = (cards: string) =>
    inTwoRows(arrange(best(cards.split(" ")), { by: "melds", own: [] }), 7, []).map(order);
  expect(rows("KD 9H 3D 2C 7H 7D 7C 4S 5S 6S")).toEqual(["4S 5S 6S 7H 7C 7D", "2C 3D 9H KD"]);
  const run: Group = { cards: DECK.slice(0, 10), label: "run" };
  expect(inTwoRows([run], 7, []).map(order).sort()).toEqual(["6S 7S 8S 9S TS", "AS 2S 3S 4S 5S"]);
});
