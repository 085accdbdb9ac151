import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Message } from "../../../lib/wire";
import { TableSocket } from "./socket";

const DRAW: Message = { type: "move", ply: 7, action: "draw" };
const RESIGN: Message = { type: "resign" };

let lines: Line[];
class Line {
  static OPEN = 1;
  readyState = 0;
  sent: Message[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  private answered = 0;
  constructor() {
    lines.push(this);
  }
  send = (text: string) => this.sent.push(JSON.parse(text));
  close() {}
  open() {
    this.readyState = Line.OPEN;
    this.onopen?.();
    return this;
  }
  answer() {
    for (const { type } of this.sent.slice(this.answered))
      if (type === "ping") this.onmessage?.({ data: '{"type":"pong"}' });
    this.answered = this.sent.length;
  }
  get messages() {
    return this.sent.filter(({ type }) => type !== "ping");
  }
}

function connected() {
  const cut = vi.fn();
  const ignore = () => {};
  const listener = { cut, snapshot: ignore, error: ignore, delivered: ignore, gone: ignore };
  const socket = new TableSocket("ABCD2345", listener);
  lines[0]?.open().answer();
  return { socket, cut };
}

beforeEach(() => {
  lines = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Line);
  vi.stubGlobal("location", { origin: "http://localhost" });
});
afterEach(() => void vi.clearAllTimers());

test("a silent cut shows within three seconds, and only what was unanswered is sent again", () => {
  const { socket, cut } = connected();
  socket.send({ type: "say", phrase: 0 });
  lines[0]?.answer();
  socket.send(DRAW);
  socket.send({ ...DRAW });
  vi.advanceTimersByTime(2500);
  expect(cut.mock.calls).toEqual([[[DRAW]]]);
  socket.send(RESIGN);
  expect(cut).toHaveBeenLastCalledWith([DRAW, RESIGN]);
  vi.advanceTimersByTime(7000);
  lines[1]?.open().answer();
  expect(lines[1]?.messages).toEqual([DRAW, RESIGN]);
  expect(cut).toHaveBeenLastCalledWith(null);
});

test("a late answer takes the sign down, on the same socket", () => {
  const { socket, cut } = connected();
  socket.send(DRAW);
  vi.advanceTimersByTime(4000);
  lines[0]?.answer();
  vi.advanceTimersByTime(9000);
  expect(cut.mock.calls).toEqual([[[DRAW]], [null]]);
  expect(lines).toHaveLength(1);
});

test("a cut is noticed with nothing to send, and a socket that never opens is given up", () => {
  const { cut } = connected();
  vi.advanceTimersByTime(12_500);
  expect(cut.mock.calls).toEqual([[[]]]);
  vi.advanceTimersByTime(16_000);
  expect(lines).toHaveLength(3);
});

test("a move that a later ply answers needs no ping, and is not sent again", () => {
  const { socket } = connected();
  const before = lines[0]?.sent.length ?? 0;
  socket.send(DRAW);
  lines[0]?.onmessage?.({ data: '{"type":"table","board":{"ply":8}}' });
  vi.advanceTimersByTime(5_000);
  expect(lines[0]?.sent.slice(before)).toEqual([DRAW]);
});

test("a missed move brings a new connection, for the whole table", () => {
  connected();
  lines[0]?.onmessage?.({ data: '{"type":"table","board":{"ply":8}}' });
  lines[0]?.onmessage?.({ data: '{"type":"move","after":9,"ply":10}' });
  vi.advanceTimersByTime(250);
  expect(lines).toHaveLength(2);
});

test("a page of another version does not try again", () => {
  const { cut } = connected();
  lines[0]?.onclose?.({ code: 4410 });
  vi.advanceTimersByTime(60_000);
  expect(lines).toHaveLength(1);
  expect(cut).not.toHaveBeenCalled();
});

test("a move that was refused can be made again at once", () => {
  const { socket } = connected();
  socket.send(DRAW);
  lines[0]?.onmessage?.({ data: '{"type":"error","error":{"id":"full","facts":{}}}' });
  socket.send(DRAW);
  socket.send(DRAW);
  expect(lines[0]?.messages).toEqual([DRAW, DRAW]);
});
