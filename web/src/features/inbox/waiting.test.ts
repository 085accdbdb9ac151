import { expect, test } from "vitest";
import type { InboxList } from "../../lib/wire";
import { countOf } from "./waiting";

const slow = { days: null };
const list = {
  games: [
    { id: "ASKED", state: "challenge", slow },
    { id: "SLOW", state: "your_turn", slow },
    { id: "LIVE", state: "your_turn", slow: null },
    { id: "LATE", state: "overdue", slow },
    { id: "THEIRS", state: "their_turn", slow },
    { id: "ALONE", state: "computer", slow: null },
  ],
  endings: [{ id: "OVER" }],
} as InboxList;

test.each([
  ["/", false, 4],
  ["/t/SLOW", false, 3],
  ["/t/SLOW", true, 4],
  ["/t/LIVE", true, 3],
  ["/t/OVER", false, 3],
  ["/t/OVER", true, 4],
])("at %s, hidden %s, the count is %i", (path, isHidden, count) => {
  expect(countOf(list, path, isHidden)).toBe(count);
});
