import { afterEach, beforeEach, expect, test, vi } from "vitest";

type Address = { endpoint: string; languages: string[] };

/** The server, as this one browser meets it. */
const server = { player: "", address: null as Address | null };
const browser = { made: 0, held: null as string | null, shown: 0, languages: ["en"] };

vi.mock("../../lib/backend/api", () => ({
  async call(name: string, request: { address: Address | null }) {
    if (name === "notifications.set") server.address = request.address;
    return { player: server.player, endpoint: null, languages: [], ...server.address };
  },
}));

const held = () =>
  browser.held && {
    endpoint: browser.held,
    toJSON: () => ({}),
    unsubscribe: async () => (browser.held = null),
  };
const registration = {
  getNotifications: async () => [{ close: () => (browser.shown = 0) }],
  pushManager: {
    getSubscription: async () => held(),
    async subscribe() {
      browser.held ??= `address ${++browser.made}`;
      return held();
    },
  },
};

beforeEach(() => {
  vi.resetModules();
  Object.assign(server, { player: "Ann", address: null });
  Object.assign(browser, { made: 0, held: null, shown: 1, languages: ["en"] });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("PushManager", {});
  vi.stubGlobal("Notification", { permission: "granted", requestPermission: () => "granted" });
  vi.stubGlobal("navigator", {
    languages: browser.languages,
    locks: { request: (_: string, work: () => unknown) => work() },
    serviceWorker: { register() {}, ready: registration, getRegistration: () => registration },
  });
});
afterEach(() => void vi.unstubAllGlobals());

const both = () => [browser.held, server.address?.endpoint ?? null];

test("one that the browser replaced or lost, or that the server dropped, is renewed", async () => {
  const { turnOn, renew } = await import("./subscription");
  await turnOn();
  await renew();
  expect([...both(), browser.shown]).toEqual(["address 1", "address 1", 0]);
  browser.held = "replaced";
  await renew();
  expect(both()).toEqual(["replaced", "replaced"]);
  browser.held = null;
  await renew();
  expect(both()).toEqual(["address 2", "address 2"]);
  server.address = null;
  await renew();
  expect(both()).toEqual(["address 3", "address 3"]);
  browser.languages.unshift("fr");
  await renew();
  expect(server.address).toMatchObject({ endpoint: "address 3", languages: ["fr", "en"] });
});

test("once turned off, they stay off", async () => {
  const { turnOn, turnOff, renew } = await import("./subscription");
  await turnOn();
  await turnOff();
  await renew();
  expect(both()).toEqual([null, null]);
});

test("on a shared tablet, they are on only while whoever asked for them has it", async () => {
  const { turnOn, renew } = await import("./subscription");
  await turnOn();
  Object.assign(server, { player: "Bo", address: null });
  await renew();
  expect(both()).toEqual([null, null]);
  server.player = "Ann";
  await renew();
  expect(both()).toEqual(["address 2", "address 2"]);
});

test("nothing is offered over plain HTTP, and an iPhone's tab is told to install", async () => {
  const { standingOf } = await import("./useNotifications");
  expect([standingOf(false), standingOf(true)]).toEqual(["off", "on"]);
  vi.stubGlobal("Notification", { permission: "denied" });
  expect(standingOf(true)).toBe("blocked");
  vi.stubGlobal("PushManager", undefined);
  expect(standingOf(false)).toBe("unavailable");
  vi.stubGlobal("navigator", { standalone: false, maxTouchPoints: 5 });
  expect(standingOf(false)).toBe("needs-installing");
  vi.stubGlobal("isSecureContext", false);
  expect(standingOf(false)).toBe("unavailable");
});
