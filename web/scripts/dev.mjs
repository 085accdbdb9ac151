// Serves the pages with hot reload, in front of a `ginrummy serve` that has its own database.

import { spawn } from "node:child_process";
import { once } from "node:events";
import prefresh from "@prefresh/vite";
import { createServer } from "vite";

const database = process.env.GINRUMMY_DATABASE ?? "dev.sqlite3";
const serve = ["run", "ginrummy", "serve", "--no-browser", "--port", "0", "--database", database];
const server = spawn("uv", serve, { stdio: ["ignore", "pipe", "inherit"] });
server.on("exit", (status) => process.exit(status ?? 0));
process.on("exit", () => server.kill());
const [target] = String(await once(server.stdout, "data")).match(/http:\S+/);

/** Pages ask for the files of `public/` where a server has them. */
function findPublicFiles(request, _response, next) {
  request.url = request.url.replace(/^\/static\//, "/");
  next();
}

const vite = await createServer({
  base: "/",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [
    prefresh(),
    { name: "public", configureServer: ({ middlewares }) => void middlewares.use(findPublicFiles) },
  ],
  // Host and Origin pass unchanged, so the server still refuses other sites' writes.
  server: { proxy: { "/api/": { target, ws: true } } },
});
await vite.listen();
vite.printUrls();
