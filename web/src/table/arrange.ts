// The order of a hand, and the row that each card lies in.

import type { Layout } from "../lib/wire";
import { type Card, meldKind, rankOf, SUITS, suitOf } from "../ui/cards/card";
import { cardsOf } from "./scene";

export interface Order {
  by: "melds" | "suit" | "rank" | "own";
  own: Card[];
}

export interface Group {
  cards: Card[];
  label: "set" | "run" | "deadwood" | null;
}

export type Row = Group[];

export function arrange(hand: Layout, order: Order): Group[] {
  const cards = cardsOf(hand);
  const bySuit = (a: Card, b: Card) => SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b));
  const byRank = (a: Card, b: Card) => rankOf(a) - rankOf(b);
  const plain = (sorted: Card[]) => [{ cards: sorted, label: null }];
  switch (order.by) {
    case "suit":
      return plain(cards.sort((a, b) => bySuit(a, b) || byRank(a, b)));
    case "rank":
      return plain(cards.sort((a, b) => byRank(a, b) || bySuit(a, b)));
    case "own":
      return plain([...new Set([...order.own.filter((card) => cards.includes(card)), ...cards])]);
    default: {
      const melds = hand.melds.map((meld): Group => ({ cards: meld, label: meldKind(meld) }));
      return hand.loose.length ? [...melds, { cards: hand.loose, label: "deadwood" }] : melds;
    }
  }
}

export function moved(cards: Card[], card: Card, to: number): Card[] {
  const rest = cards.filter((other) => other !== card);
  rest.splice(Math.max(to, 0), 0, card);
  return rest;
}

const FULL_HAND = 11;
const COMFORTABLE_ROW = 6;

const cardsIn = (groups: Group[]) => groups.flatMap((group) => group.cards);
const isMeld = (group: Group) => group.label === "set" || group.label === "run";

const cuts = (cards: Card[]) =>
  Array.from({ length: cards.length + 1 }, (_, at) => cards.slice(at));

/** The same cards, or with one or two of `cards` added or taken away. */
function nearly(lower: Card[], cards: Card[]): Card[][] {
  const changes = cards.flatMap((a, i) => cards.slice(i).map((b) => [a, b]));
  return [[], ...changes].map((change: Card[]) =>
    cards.filter((card) => lower.includes(card) !== change.includes(card)),
  );
}

/** The ways to make two rows. A sorted hand is cut once; a meld is cut only if no row holds it. */
function ways(groups: Group[], most: number, wasLower: Card[]): Row[][] {
  const { cards: loose = [], label = null } = groups.find((group) => !isMeld(group)) ?? {};
  const melds = groups.filter(isMeld).flatMap((meld) => {
    const { cards } = meld;
    const pieces = cards.length > most ? [cards.slice(0, 5), cards.slice(5)] : [cards];
    return pieces.map((piece) => ({ ...meld, cards: piece }));
  });
  const lowers = label ? [...cuts(loose), ...nearly(wasLower, loose)] : cuts(loose);
  return lowers.flatMap((lower) =>
    Array.from({ length: 2 ** melds.length }, (_, meldsBelow) =>
      [0, 1].map((row): Row => {
        const cards = loose.filter((card) => Number(lower.includes(card)) === row);
        const inRow = melds.filter((_, i) => ((meldsBelow >> i) & 1) === row);
        return cards.length ? [...inRow, { cards, label }] : inRow;
      }),
    ),
  );
}

/** Even rows look best, with the melds above, and the loose cards rising from row to row. */
function untidiness(rows: Row[]): number {
  const [upper = 0, lower = 0] = rows.map((row) => cardsIn(row).length);
  const [above = [], below = []] = rows.map((row) => cardsIn(row.filter((g) => !isMeld(g))));
  const unsorted = above.flatMap((a) => below.filter((b) => rankOf(a) > rankOf(b))).length;
  const mixed = rows.filter((row) => row.some(isMeld) && !row.every(isMeld)).length;
  const crowded = Math.max(upper, lower, COMFORTABLE_ROW) - COMFORTABLE_ROW;
  const meldsBelow = rows[1]?.filter(isMeld).length ?? 0;
  return crowded * 8 + mixed * 3 + meldsBelow * 4 + unsorted + Math.abs(upper - lower);
}

/**
 * Two rows of at most `most` cards, as like the rows `before` as can be. On a draw, only a card that
 * joins or leaves a meld changes row. A discard leaves room in each row for the next draw.
 */
export function inTwoRows(groups: Group[], most: number, before: Row[]): Row[] {
  const cards = cardsIn(groups);
  const places = before.flatMap((groups, row) =>
    groups.flatMap((group) => group.cards.map((card) => [card, { row, group }] as const)),
  );
  const was = new Map(places);
  if (cards.filter((card) => !was.has(card)).length > 1) was.clear();

  const isSettled = (card: Card, now: Group, then: Group) =>
    isMeld(now) && isMeld(then)
      ? now.cards.some((other) => other !== card && then.cards.includes(other))
      : isMeld(now) === isMeld(then);
  const [room, overflowCost] = cards.length === FULL_HAND ? [most, 300] : [most - 1, 10_000];
  function cost(rows: Row[]): number {
    let total = untidiness(rows);
    for (const [row, inRow] of rows.entries()) {
      total += Math.max(cardsIn(inRow).length - room, 0) * overflowCost;
      for (const group of inRow) {
        for (const card of group.cards) {
          const then = was.get(card);
          if (then && then.row !== row) total += isSettled(card, group, then.group) ? 1000 : 4;
        }
      }
    }
    return total;
  }
  const costed = ways(groups, most, cardsIn(before[1] ?? [])).map((rows) => ({
    rows,
    cost: cost(rows),
  }));
  return costed.reduce((best, way) => (way.cost < best.cost ? way : best)).rows;
}
