// How large cards can be in the room that they are given, and where each lies. All in pixels.
import type { Card } from "../ui/cards/card";
import type { Group, Row } from "./arrange";

export interface Box {
  width: number;
  height: number;
}

export interface Placed extends Group {
  row: number;
  left: number;
  /** From one card's left edge to the next one's. */
  step: number;
  /** A crowded row has narrower cards, which shows only on the last of each group. */
  width: number;
}

export const TALLNESS = 1.4;
const TOUCH_TARGET = 44;
const NARROWEST_SINGLE_ROW = 11 * TOUCH_TARGET + 24;

/** It depends on the room alone, so that nothing changes size as the hand changes. */
export function fitHand({ width, height }: Box, scale: number) {
  // Under each row are its melds' names, and a card's tag stands above it.
  const trim = Math.min(Math.max(height * 0.09, width * 0.03, 23), 44);
  const one = Math.min((height - trim - 4) / TALLNESS, (width / 8) * scale);
  const two = Math.min((height / 2 - trim) / TALLNESS, (width / 4.4) * scale);
  const rows = width >= NARROWEST_SINGLE_ROW && one >= two ? 1 : 2;
  const cardWidth = Math.max(Math.floor(rows === 1 ? one : two), TOUCH_TARGET);
  const most = Math.min(Math.max(Math.floor(width / TOUCH_TARGET), 7), 8);
  return { rows, cardWidth, trim, most };
}

export function place(rows: Row[], room: number, cardWidth: number): Placed[] {
  return rows.flatMap((groups, row) => {
    const count = groups.reduce((sum, group) => sum + group.cards.length, 0);
    const [covered, gaps] = [count - groups.length, groups.length - 1];
    const spare = Math.max(room - count * TOUCH_TARGET, 0);
    const gap = Math.min(cardWidth * 0.15, spare / Math.max(gaps, 1));
    const forCards = room - gap * gaps;
    const widest = Math.max(cardWidth * 0.74, TOUCH_TARGET);
    const tightest = Math.min(Math.max(cardWidth * 0.66, TOUCH_TARGET), forCards / count);
    const fitting = (forCards - groups.length * cardWidth) / Math.max(covered, 1);
    const step = Math.min(Math.max(fitting, tightest), widest);
    const width = Math.min((forCards - covered * step) / groups.length, cardWidth);
    let left = (forCards - covered * step - groups.length * width) / 2;
    return groups.map((group) => {
      const placed = { ...group, row, left, step, width };
      left += widthOf(placed) + gap;
      return placed;
    });
  });
}

/** The widest cards at which fans of these sizes, each with some trim, wrap into the box. */
export function fitFans(sizes: number[], step: number, box: Box, trim: Box): number {
  const fits = (cardWidth: number) => {
    let [lines, used] = [1, 0];
    for (const size of sizes) {
      const width = cardWidth * (1 + (size - 1) * step) + trim.width;
      if (width > box.width) return false;
      used += width;
      if (used > box.width) [lines, used] = [lines + 1, width];
    }
    return lines * (cardWidth * TALLNESS + trim.height) <= box.height;
  };
  let cardWidth = 150;
  while (cardWidth > 24 && !fits(cardWidth)) cardWidth--;
  return cardWidth;
}

export const widthOf = ({ cards, step, width }: Placed) => (cards.length - 1) * step + width;

/** A meld's name stands aside for the tag of a new card in the row below. */
export function labelPlace(meld: Placed, groups: Placed[], drawn: Card | null) {
  const below = groups.find(
    ({ row, cards }) => row === meld.row + 1 && drawn && cards.includes(drawn),
  );
  if (!below || !drawn) return "center";
  const index = below.cards.indexOf(drawn);
  const seen = index < below.cards.length - 1 ? below.step : below.width;
  const offset = below.left + index * below.step + seen / 2 - (meld.left + widthOf(meld) / 2);
  if (Math.abs(offset) > Math.max(meld.width * 0.7, 52)) return "center";
  return offset > 0 ? "start" : "end";
}
