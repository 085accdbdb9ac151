import { expect, test, vi } from "vitest";
import script from "./serviceWorker.js?raw";

function worker(...paths: string[]) {
  const listeners: Record<string, (event: object) => void> = {};
  const pages = paths.map((path) => ({
    url: `https://gin.example.org${path}`,
    focus: vi.fn(async () => ({})),
  }));
  const self = {
    addEventListener: (name: string, listener: () => void) => (listeners[name] = listener),
    registration: { showNotification: vi.fn() },
    navigator: { setAppBadge: vi.fn() },
    clients: { matchAll: async () => pages, openWindow: vi.fn() },
  };
  new Function("self", script)(self);
  const fire = (name: string, event: object) =>
    new Promise((waitUntil) => listeners[name]?.({ ...event, waitUntil }));
  const tap = (data: string) => fire("notificationclick", { notification: { data, close() {} } });
  return { ...self, listeners, pages, fire, tap };
}

test("a push sets the badge, and shows even if it makes no sense", async () => {
  const { fire, registration, navigator } = worker();
  await fire("push", { data: { json: () => ({ title: "Go", path: "/t/A", badge: 2 }) } });
  await fire("push", { data: null });
  await fire("push", { data: { json: () => JSON.parse("{") } });
  const shown = registration.showNotification.mock.calls.map(([title, { data }]) => [title, data]);
  expect(shown).toEqual([["Go", "/t/A"], ...Array(2).fill(["ginrummy", "/"])]);
  expect(navigator.setAppBadge.mock.calls).toEqual([[2]]);
});

test("a tap goes to the table's own page, and takes no other page away from its game", async () => {
  const { tap, pages, clients } = worker("/t/A", "/t/B?accept");
  await tap("/t/B");
  await tap("/t/C");
  expect(pages.map(({ focus }) => focus.mock.calls.length)).toEqual([0, 1]);
  expect(clients.openWindow.mock.calls).toEqual([["/t/C"]]);
});

test("it answers no request", () => {
  expect(worker().listeners).not.toHaveProperty("fetch");
});
