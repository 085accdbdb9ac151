import { expect, test } from "vitest";
import { t } from "../../lib/words";
import { headline, notesOn, shareText } from "./words";

const score = (points: number, mastersPoints: number, resigned = false) => ({
  ...{ day: "2025-03-03", extendsStreak: !resigned },
  ...{ points, mastersPoints, resigned },
});
const MINUS = "A minus means that Magpie finished ahead by that many points.";

test.each([
  [score(50, 104), "You beat Magpie by 50 points", ""],
  [score(-1, 104), "Magpie beat you by 1 point", MINUS],
  [score(0, -8), "You tied with Magpie", `You did better than Rex! ${MINUS}`],
  [score(9, 9), "You beat Magpie by 9 points", "You did as well as Rex!"],
  [score(30, 9, true), "You resigned", "You finished 1 round. Rex’s score is for all three."],
])("a result names who was played, and explains a minus: %j", (scored, title, notes) => {
  expect(t(headline(scored, "Magpie"))).toBe(title);
  expect(t(notesOn(scored, 1, "Magpie"))).toBe(notes);
});

test("the text to share names the opponent, and gives no rating", () => {
  const rounds = [0, 5, 15].map((pointsLost) => ({ pointsLost }));
  expect(shareText(score(-12, 104), { rounds }, 2, "Magpie").split("\n")).toEqual([
    expect.stringMatching(/^ginrummy daily deal, .*March.* 2025$/),
    "🟩🟨🟥",
    "Against Magpie: me −12, the master computer +104",
    "2-day streak",
  ]);
});
