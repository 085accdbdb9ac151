import { expect, test } from "vitest";
import type { Scene } from "../../lib/wire";
import { litBy } from "./advice";

test("advice to go gin lights Gin, and advice to knock lights Knock", () => {
  const scene = { leaves: { "9H": 0, AC: 9 } } as unknown as Scene;
  expect(litBy("knock 9H", scene)).toEqual(["gin", "9H"]);
  expect(litBy("knock AC", scene)).toEqual(["knock", "AC"]);
  expect(litBy("biggin", scene)).toEqual(["gin"]);
});
