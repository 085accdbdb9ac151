import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scheduler } from "./scheduler";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

const soon = (schedule: ReturnType<typeof scheduler>) =>
  new Promise<void>((resolve) => schedule(resolve, 0));

test("what is due runs later, in order, and before any time has passed", async () => {
  const [schedule, ran] = [scheduler(), [] as string[]];
  schedule(() => ran.push("delayed"), 1);
  schedule(() => schedule(() => ran.push("nested"), 0), 0);
  for (const name of ["first", "second"]) schedule(() => ran.push(name), 0);
  expect(ran).toEqual([]);
  await soon(schedule);
  await soon(schedule);
  expect(ran).toEqual(["first", "second", "nested"]);
  vi.runAllTimers();
  expect(ran.slice(3)).toEqual(["delayed"]);
});

test("a channel that has died loses nothing, and is replaced", async () => {
  const post = vi.spyOn(MessagePort.prototype, "postMessage");
  const [schedule, callback] = [scheduler(), vi.fn()];
  await soon(schedule);
  (post.mock.contexts[0] as MessagePort).close();
  schedule(callback, 0);
  vi.runAllTimers();
  await soon(schedule);
  expect(callback).toHaveBeenCalledOnce();
});
