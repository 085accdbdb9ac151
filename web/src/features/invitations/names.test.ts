import { expect, test, vi } from "vitest";

test("only the stored placeholder is put in the player's language", async () => {
  vi.stubGlobal("navigator", { languages: ["en-XA"] }).resetModules();
  const { shownName } = await import("./names");
  expect(["Guest", "Guesty", ""].map(shownName)).toEqual(["Gúúéést", "Guesty", ""]);
});
