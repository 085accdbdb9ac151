// Starts Python and the engine's module, and hands the page's calls to `ginrummy.device`.

import type { loadPyodide } from "pyodide";
import { type Call, type Failure, type FromWorker, SIZES } from "./calls";
import { askForIosGuard } from "./guard";
import { scheduler } from "./scheduler";
import { database, shelf } from "./shelf";

const post = (message: FromWorker) => postMessage(message);
const addressOf = (file: string) => new URL(`runtime/${file}`, location.href).href;
const importing = (file: string) => import(/* @vite-ignore */ addressOf(file));

/** What a failure at this point most likely means. */
let blame: Failure = "download";
function fail(error: unknown) {
  console.warn(error);
  post({ stage: "failed", failure: blame });
}

async function download(): Promise<Record<string, Response>> {
  let bytes = 0;
  async function whole([file, size]: [string, number]) {
    const response = await fetch(addressOf(file));
    const reader = response.clone().body?.getReader();
    let left = size;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      left -= part.value.length;
      bytes += part.value.length;
      post({ stage: "downloading", bytes });
    }
    if (!response.ok || left !== 0) throw new Error(file);
    return [addressOf(file), response];
  }
  return Object.fromEntries(await Promise.all(Object.entries(SIZES).map(whole)));
}

async function startEngine(module: ArrayBuffer) {
  const { exports } = (await WebAssembly.instantiate(module)).instance;
  return {
    answer: exports.answer,
    free: (exports.__heap_base as WebAssembly.Global).value,
    memory: new Uint8Array((exports.memory as WebAssembly.Memory).buffer),
  };
}

async function canKeepGames(): Promise<boolean> {
  try {
    return !!(await database());
  } catch (error) {
    if ((error as Error).name !== "VersionError") return false;
    blame = "newer";
    throw error;
  }
}

async function start() {
  const files = await download();
  const bytesOf = (file: string) => (files[addressOf(file)] as Response).arrayBuffer();
  askForIosGuard(navigator);
  const [pyodideJs, core] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(importing));
  // Pyodide fetches its own files and tells nothing of its progress, so it is given these.
  self.fetch = async (address) => files[String(address)] ?? Response.error();

  blame = "browser";
  post({ stage: "starting", share: 0 });
  const engine = await startEngine(await bytesOf("kernels.wasm"));
  const python = await (pyodideJs.loadPyodide as typeof loadPyodide)({
    indexURL: addressOf(""),
    createPyodideModule: core.default,
  });
  // Python's loop has a copy. Where a browser can switch stacks, each callback waits on both.
  const scheduleCallback = scheduler();
  Object.assign(Reflect.get(python, "_api"), { scheduleCallback });
  python.pyimport("pyodide.webloop").scheduleCallback = scheduleCallback;
  post({ stage: "starting", share: 0.5 });
  python.unpackArchive(await bytesOf("packages.zip"), "zip");
  const host = python.pyimport("ginrummy.device.worker");
  post({ stage: "starting", share: 0.9 });

  const keepsGames = await canKeepGames();
  const tabs = new BroadcastChannel("ginrummy");
  const kept = keepsGames ? shelf((table) => tabs.postMessage(table)) : undefined;
  const switchboard = host.start(engine, post, kept);
  const receive = (call: Call) => switchboard.receive(JSON.stringify(call));
  tabs.onmessage = ({ data }) => receive({ kind: "changed", table: data });
  self.onmessage = ({ data }: MessageEvent<Call>) => {
    receive(data);
    if (data.kind === "ping") post(null);
  };
  blame = "stopped";
  post({ stage: "ready", keepsGames });
}

addEventListener("unhandledrejection", ({ reason }) => fail(reason));
start().catch(fail);
