import { expect, test, vi } from "vitest";
import { expectNews, onNews, useNews } from "./news";

const line = vi.hoisted(() => ({ nudge() {} }));
vi.mock("#backend", () => ({ backend: { listen: (told: () => void) => (line.nudge = told) } }));
vi.mock("../../lib/events", () => ({ useRedrawOn() {} }));

test("a page hears first, and a run of nudges is merged without losing the last", () => {
  vi.useFakeTimers();
  const background = vi.fn();
  onNews(background);
  expectNews();
  line.nudge();
  expect([useNews(), background.mock.calls.length]).toEqual([1, 0]);
  vi.runAllTimers();
  expect([useNews(), background.mock.calls.length]).toEqual([1, 1]);

  for (let n = 0; n < 40; n++) {
    vi.advanceTimersByTime(500);
    line.nudge();
  }
  const [heard, heardBehind] = [useNews(), background.mock.calls.length];
  expect(heard).toBeLessThan(16);
  expect(heardBehind).toBeLessThan(16);
  vi.runAllTimers();
  expect([useNews(), background.mock.calls.length]).toEqual([heard + 1, heardBehind + 1]);

  vi.advanceTimersByTime(10_000);
  for (let n = 0; n < 4; n++) line.nudge();
  expect(useNews()).toBe(heard + 5);
});
