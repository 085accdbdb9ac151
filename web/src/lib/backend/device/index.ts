import { outward } from "../../router/addresses";
import { keepStorage } from "../../storage";
import { Refusal } from "../../words/saying";
import type { Backend } from "../backend";
import { Runner } from "./runner";

export const runner = new Runner();
const keyOf = (name: string, request: object) => JSON.stringify([name, request]);
/** The calls that store something of the player's own making. */
const WORTH_KEEPING = /^(tables\.open|daily\.(start|play)|score_pad\.write|\w+\.restore)/;

/** Replies that the build worked out, so that the first pages need not wait for the worker. */
const early = fetch(outward("/static/answers.json"))
  .then((response): Promise<[string, object, unknown][]> => response.json())
  .catch(() => [])
  .then((all) => new Map(all.map(([name, request, reply]) => [keyOf(name, request), reply])));

export const backend: Backend = {
  isShared: false,
  sharedAt: import.meta.env.SHARED_AT,
  lasts: new Promise((resolve) => {
    runner.addEventListener("change", () => {
      if (runner.now.stage === "ready") resolve(runner.now.keepsGames);
    });
  }),

  async call(name, request, signal) {
    const known = (await early).get(keyOf(name, request));
    if (known) return structuredClone(known);
    signal?.throwIfAborted();
    if (WORTH_KEEPING.test(name)) keepStorage();
    return new Promise((resolve, reject) => {
      const id = runner.open((answer) => {
        if ("reply" in answer) resolve(answer.reply);
        else if ("error" in answer) reject(new Refusal(answer.error));
      });
      runner.call({ kind: "request", id, name, request: JSON.stringify(request) });
      signal?.addEventListener("abort", () => {
        runner.end(id);
        reject(signal.reason);
      });
    });
  },

  connect(table, listener) {
    let isOpen = false;
    const id = runner.open((answer) => {
      if (!("update" in answer))
        return listener.broken("status" in answer && answer.status === 404 ? "gone" : undefined);
      if (!isOpen) listener.opened();
      isOpen = true;
      listener.update(answer.update);
    });
    runner.call({ kind: "connect", id, table });
    return {
      send: (message) => runner.call({ kind: "send", id, message: JSON.stringify(message) }),
      close: () => runner.end(id),
    };
  },
};

// The first page's own files come first.
const loaded = new Promise((resolve) => addEventListener("load", resolve));
Promise.all([early, loaded]).then(() => runner.start());
