import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { originIn, receive, send } from "./handover";

const [SITE, SERVER] = ["https://site.example", "https://server.example"];
const other = { closed: false, postMessage: vi.fn() };
const page = new EventTarget();
const hear = (data: unknown, origin: string, source: object = other) =>
  page.dispatchEvent(Object.assign(new Event("message"), { data, origin, source }));

beforeEach(() => {
  vi.useFakeTimers()
    .stubGlobal("window", globalThis)
    .stubGlobal("location", { origin: SITE })
    .stubGlobal("addEventListener", page.addEventListener.bind(page))
    .stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  other.closed = false;
  other.postMessage.mockClear();
});
afterEach(() => void vi.useRealTimers());

test("a backup goes only to the window that was opened, while it is at the server", async () => {
  vi.stubGlobal("open", () => other);
  const stop = send(SERVER, Promise.resolve("mine"), () => {});
  hear({ moving: "ask" }, "https://elsewhere.example");
  hear({ moving: "ask" }, SERVER, {});
  await vi.advanceTimersByTimeAsync(1);
  expect(other.postMessage).not.toHaveBeenCalled();
  hear({ moving: "ask" }, SERVER);
  await vi.advanceTimersByTimeAsync(1);
  expect(other.postMessage).toHaveBeenLastCalledWith({ moving: "backup", text: "mine" }, SERVER);
  stop();
});

test("a window that is blocked, cut off or silent is told from one that was closed", () => {
  function last(opened: object | null, act = () => {}) {
    const told = vi.fn();
    other.closed = false;
    vi.stubGlobal("open", () => opened);
    const stop = send(SERVER, new Promise(() => {}), told);
    act();
    vi.advanceTimersByTime(60_000);
    stop();
    return told.mock.lastCall?.[0];
  }
  const ask = () => void hear({ moving: "ask" }, SERVER);
  const close = () => void Object.assign(other, { closed: true });
  expect([last(null), last(other, close), last(other)]).toEqual(Array(3).fill("cut-off"));
  expect([last(other, ask), last(other, () => ask() ?? close())]).toEqual(["open", "closed"]);
});

test("the server's page takes one backup, from its opener, at the origin that it shows", () => {
  const [onBackup, onCutOff] = [vi.fn(), vi.fn()];
  vi.stubGlobal("opener", other);
  receive(SITE, onBackup, onCutOff);
  expect(other.postMessage.mock.calls).toEqual([[{ moving: "ask" }, SITE]]);
  hear({ moving: "backup", text: "posing" }, "https://elsewhere.example");
  hear({ moving: "backup", text: "framed" }, SITE, {});
  for (const text of [7, "first", "swapped"]) hear({ moving: "backup", text }, SITE);
  vi.advanceTimersByTime(60_000);
  expect([onBackup.mock.calls, onCutOff.mock.calls]).toEqual([[["first"]], []]);

  vi.stubGlobal("opener", null);
  receive(SITE, onBackup, onCutOff);
  expect(onCutOff).toHaveBeenCalledOnce();
});

test("only a web page's origin can be named", () => {
  const named = [SITE, "*", "null", `${SITE}/path`, "https://", "file:///", "https://a@b.example"];
  expect(named.flatMap((from) => originIn(new URLSearchParams({ from })) ?? [])).toEqual([SITE]);
});
