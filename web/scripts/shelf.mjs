// The static site's storage, without a browser, for `tests/support/shelf.py`. A call is a line.
import "fake-indexeddb/auto";
import { createInterface } from "node:readline";
import { runnerImport } from "vite";

const { module } = await runnerImport("./src/lib/backend/device/shelf.ts", { logLevel: "silent" });
const shelf = module.shelf(() => {});
for await (const line of createInterface({ input: process.stdin })) {
  console.log(await shelf.call(...JSON.parse(line)));
}
