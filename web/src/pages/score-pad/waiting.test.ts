import { beforeEach, expect, test, vi } from "vitest";
import { Unheard } from "../../lib/backend/backend";
import { Refusal, say } from "../../lib/words";
import { sendOrKeep, sendWaiting } from "./waiting";

const { call, stored } = vi.hoisted(() => ({ call: vi.fn(), stored: new Map<string, object>() }));
vi.mock("#backend", () => ({}));
vi.mock("../../lib/backend/api", () => ({ call }));
vi.mock("../../lib/storage", () => ({
  load: (key: string, fallback: object) => stored.get(key) ?? fallback,
  save: (key: string, value: object) => stored.set(key, value),
}));

const write = (id: string, pad = "a") =>
  sendOrKeep({ id: pad, after: "", entry: { kind: "time", id } });

async function sentLater(pad = "a") {
  const ids: string[] = [];
  call.mockResolvedValue({});
  await sendWaiting(pad, (_, entry) => ids.push(entry.id));
  return ids;
}

beforeEach(() => stored.clear());

test("entries that went unheard are sent later, in order and once, to their own pad", async () => {
  call.mockRejectedValue(new Unheard(say("fault-unreachable")));
  expect([await write("1"), await write("other", "b")]).toEqual([null, null]);
  await expect(sendWaiting("a", () => {})).rejects.toThrow();
  call.mockResolvedValue({});
  expect(await write("2")).toBeNull();
  expect([await sentLater(), await sentLater(), await sentLater("b")]).toEqual([
    ["1", "2"],
    [],
    ["other"],
  ]);
});

test("one that is refused at once stays in its dialog, and one refused later is kept", async () => {
  const refusal = new Refusal(say("pad-gone"));
  call.mockRejectedValue(refusal);
  await expect(write("1")).rejects.toBe(refusal);
  call.mockRejectedValueOnce(new Unheard(say("fault-unreachable")));
  await write("2");
  await expect(sendWaiting("a", () => {})).rejects.toBe(refusal);
  expect(await sentLater()).toEqual(["2"]);
});
