import { expect, test } from "vitest";
import { t } from "../../lib/words";
import { closedWords } from "./closedWords";
import type { Snapshot } from "./connection/snapshot";

const seats = [{ name: "Ann" }, { name: "Bo" }];
const usual = { you: 0, seats, challenger: null, isRematch: false, strangers: false };

test.each([
  [{}, false, "This table is closed"],
  [{ challenger: 0 }, false, "The challenge is off|Bo didn’t accept it."],
  [{ challenger: 0 }, true, "The challenge is off|You withdrew it."],
  [{ challenger: 1 }, true, "The challenge is off|You declined it."],
  [{ challenger: 1, you: null }, false, "This table is closed"],
  [
    { challenger: 1, isRematch: true, strangers: true },
    false,
    "The rematch is off|Bo is no longer waiting for your answer.",
  ],
  [{ strangers: true }, false, "This game never began|One of you left, or didn’t come in time."],
  [{ strangers: true, seats: [seats[0], { name: "" }] }, false, "The search has ended"],
])("a closed table says what it was: %o, %s", (facts, closedHere, said) => {
  const words = closedWords({ ...usual, ...facts } as Snapshot, closedHere);
  expect(words.flatMap((each) => (each ? t(each) : [])).join("|")).toBe(said);
});
