import fs from "node:fs";
import { defineConfig } from "vitest/config";
import { OLDEST } from "./browsers.ts";

/** Imports a catalogue's file as its text, less the notes, and fills in `index.html`. */
const catalogues = {
  name: "catalogues",
  transform: {
    filter: { id: /\.ftl$/ },
    handler: (text: string) => ({
      code: `export default ${JSON.stringify(text.replace(/^(#.*)?\n/gm, ""))}`,
      moduleType: "js",
    }),
  },
  transformIndexHtml(html: string) {
    const shell = fs.readFileSync("../src/ginrummy/words/en/shell.ftl", "utf8");
    return html.replace(/\[(shell-.*?)\]/g, (_, id) => shell.match(`\n${id} = (.*)`)?.[1] ?? id);
  },
};

export default defineConfig({
  plugins: [catalogues],
  server: { fs: { allow: [".", "../src/ginrummy/words"] } },
  base: "/static/",
  test: {
    // Without this, a test that reads a style sheet is given an empty one.
    css: true,
    // Only a hang should fail, and not a busy machine.
    testTimeout: 60_000,
  },
  build: {
    // The styles follow the same target.
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    outDir: "../src/ginrummy/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The bundle is committed, so names stay fixed and the server revalidates by ETag instead.
    rolldownOptions: {
      output: {
        entryFileNames: "app.js",
        chunkFileNames: "[name].js",
        assetFileNames: "[name][extname]",
      },
    },
  },
});
