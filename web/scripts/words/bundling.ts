// Gives the catalogue to the pages in two parts, `#words/first` and `#words/later`.

import fs from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { filledIn } from "./shell.mjs";

const ENGLISH = resolve(import.meta.dirname, "../../../src/ginrummy/words/en");
/** What Home and the tutorial say. If the application says more, its reply waits for the rest. */
const FIRST = [
  ...["card", "common", "frame", "fault", "glossary", "offline", "home", "opponent", "variant"],
  ...["learn", "lesson-basics", "correction", "table", "move", "house-rule"],
];

const fileOf = (area: string) => `${ENGLISH}/${area}.ftl`;
const withoutNotes = (area: string) =>
  fs.readFileSync(fileOf(area), "utf8").replace(/^(#.*)?\r?\n/gm, "");

function areasIn(part?: string): string[] {
  const all = fs.readdirSync(ENGLISH).map((file) => file.replace(".ftl", ""));
  return part === "first" ? FIRST : all.filter((area) => !FIRST.includes(area)).sort();
}

export const catalogue: Plugin = {
  name: "catalogue",
  enforce: "pre",
  resolveId: (name) => name.match(/^#words\/(\w+)$/)?.[0].replace("#words/", "\0words-"),
  load(id) {
    if (!id.startsWith("\0words-")) return;
    const areas = areasIn(id.split("-")[1]);
    for (const area of areas) this.addWatchFile(fileOf(area));
    return `export default ${JSON.stringify(areas.map(withoutNotes).join(""))}`;
  },
  transformIndexHtml: (html) => filledIn(html),
  generateBundle(_, files) {
    const later = areasIn("later").flatMap((area) => withoutNotes(area).match(/^[\w-]+(?= =)/gm));
    const chunks = Object.values(files).filter((file) => file.type === "chunk");
    const first = new Set(chunks.filter((chunk) => chunk.isEntry));
    for (const { imports } of first) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
    }
    const code = [...first].map((chunk) => chunk.code).join();
    const early = later.filter((id) => RegExp(`["\`]${id}["\`]`).test(code));
    if (early.length) this.error(`The first pages use words that come later: ${early.join(", ")}`);
  },
};
