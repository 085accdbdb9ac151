import { expect, test, vi } from "vitest";
import { shownName } from "./names";

vi.hoisted(() => vi.stubGlobal("navigator", { languages: ["en-XA"] }));

test("only the stored placeholder is put in the player's language", () => {
  expect(["Guest", "Guesty", ""].map(shownName)).toEqual(["Gúúéést", "Guesty", ""]);
});
