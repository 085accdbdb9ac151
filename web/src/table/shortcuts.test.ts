import { expect, test } from "vitest";
import { shortcutOf } from "./shortcuts";

test.each([
  ["English, with Caps Lock", "D", "KeyD", "d"],
  ["Russian", "в", "KeyD", "d"],
  ["Greek", "τ", "KeyT", "t"],
  ["Hindi", "्", "KeyD", "d"],
  ["AZERTY", "a", "KeyQ", "a"],
  ["Dvorak's D", "d", "KeyH", "d"],
  ["Dvorak's E, where D would be", "e", "KeyD", "e"],
  ["Colemak, where P would be", ";", "KeyP", ";"],
  ["Turkish F, where G would be", "ü", "KeyG", "ü"],
])("a shortcut in %s", (_, key, code, letter) => {
  expect(shortcutOf({ key, code })).toBe(letter);
});
