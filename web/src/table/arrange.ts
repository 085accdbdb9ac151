// The order of a hand, and where each card lies.
import { type Card, meldKind, rankOf, SUITS, suitOf } from "../cards/card";
import { cardsOf, type Layout } from "./scene";

export interface Order {
  by: "melds" | "suit" | "rank" | "own";
  own: Card[];
}

export interface Group {
  cards: Card[];
  label: "set" | "run" | "deadwood" | null;
}

export interface Placed extends Group {
  row: number;
  left: number;
  /** From one card's left edge to the next one's. */
  step: number;
}

const TOUCH_TARGET = 44;
const FULLEST_HAND = { cards: 11, groups: 4 };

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

const gapFor = (cardWidth: number) => (cardWidth > 80 ? 22 : 8);
const size = (groups: Group[]) => groups.reduce((sum, group) => sum + group.cards.length, 0);

function stepFor(cards: number, groups: number, width: number, cardWidth: number): number {
  const spare = width - groups * cardWidth - (groups - 1) * gapFor(cardWidth);
  return Math.min(spare / Math.max(cards - groups, 1), Math.max(cardWidth * 0.8, TOUCH_TARGET));
}

/** Depends on the space alone, so that the table does not jump as the hand changes. */
export function rowCount(width: number, cardWidth: number): 1 | 2 {
  const step = stepFor(FULLEST_HAND.cards, FULLEST_HAND.groups, width, cardWidth);
  return step >= Math.max(TOUCH_TARGET, cardWidth * 0.5) ? 1 : 2;
}

function cut(groups: Group[], at: number): [Group[], Group[]] {
  const rows: [Group[], Group[]] = [[], []];
  let before = 0;
  for (const group of groups) {
    const upper = Math.max(at - before, 0);
    rows[0].push({ ...group, cards: group.cards.slice(0, upper) });
    rows[1].push({ ...group, cards: group.cards.slice(upper) });
    before += group.cards.length;
  }
  return [rows[0].filter((g) => g.cards.length), rows[1].filter((g) => g.cards.length)];
}

/** Big touch targets matter most, then whole melds, then whole deadwood, then even rows. */
function twoRows(groups: Group[], width: number, cardWidth: number): Group[][] {
  const cost = ([upper, lower]: [Group[], Group[]]) => {
    const steps = [upper, lower].map((row) => stepFor(size(row), row.length, width, cardWidth));
    const cramped = Math.max(TOUCH_TARGET - Math.min(...steps), 0);
    const isSplit = upper.length + lower.length > groups.length;
    const splitCost = lower[0]?.label === "deadwood" ? 10 : 50;
    const mixed = lower.length > 1 && lower.at(-1)?.label === "deadwood" ? 3 : 0;
    const uneven = Math.abs(size(upper) - size(lower) - 0.5);
    return cramped * 1000 + (isSplit ? splitCost : 0) + mixed + uneven;
  };
  const cuts = Array.from({ length: size(groups) + 1 }, (_, at) => cut(groups, at));
  return cuts.reduce((best, rows) => (cost(rows) < cost(best) ? rows : best));
}

export function place(groups: Group[], width: number, cardWidth: number): Placed[] {
  const rows = rowCount(width, cardWidth) === 1 ? [groups] : twoRows(groups, width, cardWidth);
  return rows.flatMap((inRow, row) => {
    const step = stepFor(size(inRow), inRow.length, width, cardWidth);
    const extent = (group: Group) => (group.cards.length - 1) * step + cardWidth;
    const used = inRow.reduce((sum, group) => sum + extent(group), 0);
    const gap = Math.min((width - used) / Math.max(inRow.length - 1, 1), gapFor(cardWidth) + 6);
    let left = (width - used - gap * (inRow.length - 1)) / 2;
    return inRow.map((group) => {
      const placed = { ...group, row, left, step };
      left += extent(group) + gap;
      return placed;
    });
  });
}
