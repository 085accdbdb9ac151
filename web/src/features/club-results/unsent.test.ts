import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ClubView } from "../../lib/wire";

type Sent = { game: string; points: number[]; sending: { by?: number; waited: number } };
type Answer = (signal: AbortSignal) => Promise<Response>;

const replying = (status: number, body: unknown) => async () =>
  new Response(JSON.stringify(body), { status });
const failing = (status: number, id: string) => replying(status, { error: { id, facts: {} } });
const taken = replying(200, { game: "a", became: "entered" });
const offline: Answer = () => Promise.reject(new TypeError("offline"));
const hanging: Answer = (signal) =>
  new Promise((_, fail) => signal.addEventListener("abort", fail));

const club = { id: "C", me: 2, members: [] } as unknown as ClubView;
const result = (game = "a", points: [number, number] = [104, 67]) => ({
  club: "C",
  game,
  players: [2, 3] as [number, number],
  points,
});

let answer: Answer;
let sent: Sent[];
let stored: Map<string, string>;
const kept = (): Sent[] => JSON.parse(stored.get("ginrummy:1:unsent") ?? "{}").results;

vi.mock("../../lib/words/catalogue", () => ({ wordsFor: async () => {}, t: String }));

/** As a page that has just been loaded has it. */
function loadPage() {
  vi.clearAllTimers();
  vi.resetModules();
  return import("./unsent");
}

beforeEach(() => {
  [sent, stored] = [[], new Map()];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key),
    setItem: (key: string, value: string) => stored.set(key, value),
  });
  vi.stubGlobal("fetch", (_: string, { body, signal }: { body: string; signal: AbortSignal }) => {
    sent.push(JSON.parse(body));
    return answer(signal);
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["no connection", offline],
  ["a hotel's sign-in page", async () => new Response("<html>", { status: 403 })],
  ["a busy server", failing(429, "refusal-many-requests")],
  ["a failing database", failing(503, "fault-try-later")],
])("a result that meets %s is kept, and sent again until it is taken", async (_, trouble) => {
  const { sendResult } = await loadPage();
  answer = trouble;
  expect(await sendResult(result(), club)).toBe("kept");
  await vi.advanceTimersByTimeAsync(2000);
  expect(sent.length).toBeGreaterThan(1);
  answer = taken;
  await vi.advanceTimersByTimeAsync(30_000);
  expect(kept()).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a request that hangs is given up, and meanwhile is not sent twice", async () => {
  const { sendResult, sendAll } = await loadPage();
  answer = hanging;
  const outcome = sendResult(result(), club);
  await sendAll();
  await vi.advanceTimersByTimeAsync(4000);
  expect([await outcome, sent.length, kept().length]).toEqual(["kept", 1, 1]);
});

test("a later page sends the last score of each game, with who typed it and when", async () => {
  const first = await loadPage();
  answer = failing(410, "refusal-out-of-date");
  await first.sendResult(result("a"), club);
  await first.sendResult(result("b"), club);
  await first.sendResult(result("a", [104, 76]), club);
  const { sendAll } = await loadPage();
  vi.advanceTimersByTime(3_600_000);
  [answer, sent] = [taken, []];
  await sendAll();
  expect(sent.map((n) => [n.game, n.points, n.sending.by, Math.round(n.sending.waited)])).toEqual([
    ["b", [104, 67], 2, 3600],
    ["a", [104, 76], 2, 3600],
  ]);
  expect(kept()).toEqual([]);
});

test("a refusal throws at once, but a late one keeps the numbers and holds up no other", async () => {
  const { sendResult, sendAll } = await loadPage();
  const refused = failing(400, "directing-pairing-changed");
  answer = refused;
  await expect(sendResult(result(), club)).rejects.toThrow("directing-pairing-changed");
  expect(kept()).toEqual([]);
  answer = offline;
  await sendResult(result("a"), club);
  await sendResult(result("b"), club);
  answer = () => (sent.at(-1)?.game === "a" ? refused() : taken());
  await sendAll();
  expect(kept()).toMatchObject([result("a")]);
});
