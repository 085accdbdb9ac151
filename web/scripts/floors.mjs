// Holds `src/` to its floors, which docs/architecture.md describes. Imports of types count too.

import fs from "node:fs";
import { posix } from "node:path";
import { parseSync } from "vite";

const FLOORS = ["pages", "features", "table", "ui", "lib"];
const ALIASES = JSON.parse(fs.readFileSync("package.json", "utf8")).imports;
const source = process.argv[2] ?? "src";

/** What a file imports of ours, each as a path within the source. */
function importsOf(file) {
  const text = fs.readFileSync(`${source}/${file}`, "utf8");
  const found = file.endsWith(".css")
    ? [...text.matchAll(/(?:url\(|@import )"(.*?)"/g)].map((match) => match[1])
    : requestsIn(text, parseSync(file, text).module);
  return found.flatMap((name) => {
    if (name?.startsWith(".")) return posix.join(posix.dirname(file), name);
    return Object.values(ALIASES[name] ?? {}).map((path) =>
      path.replace(/^\.\/src\/|\.tsx?$/g, ""),
    );
  });
}

const requestsIn = (text, { staticImports, staticExports, dynamicImports }) => [
  ...[...staticImports, ...staticExports.flatMap((each) => each.entries)].map(
    (each) => each.moduleRequest?.value,
  ),
  ...dynamicImports.map(({ moduleRequest: { start, end } }) => text.slice(start + 1, end - 1)),
];

const faults = [];
/** Each import joins two siblings, files or folders: the first parts in which the paths differ. */
const needs = new Map();
for (const name of fs.readdirSync(source, { recursive: true })) {
  if (!/\.(tsx?|css)$/.test(name)) continue;
  const file = name.replaceAll("\\", "/");
  const from = file.replace(/\.tsx?$/, "").split("/");
  if (from.length > 1 && !FLOORS.includes(from[0])) faults.push(`${file} is on no floor.`);
  for (const target of importsOf(file)) {
    const to = target.split("/");
    const fork = from.findIndex((part, depth) => part !== to[depth]);
    const [a, b] = [from, to].map((parts) => parts.slice(0, fork + 1).join("/"));
    const words = `${file} imports ${target}`;
    if (FLOORS.indexOf(to[0]) < FLOORS.indexOf(from[0]))
      faults.push(`${words}, which is above it.`);
    else if (from[0] === "pages" && fork === 1) faults.push(`${words}, which is another page's.`);
    else needs.set(a, (needs.get(a) ?? new Map()).set(b, words));
  }
}

const seen = new Set();
function findCircles(unit, trail) {
  const circle = trail.slice(trail.findIndex((step) => step.unit === unit));
  if (circle[0]?.unit === unit)
    faults.push(`A circle: ${circle.map((step) => step.words).join("; ")}.`);
  if (seen.has(unit)) return;
  seen.add(unit);
  for (const [next, words] of needs.get(unit) ?? []) findCircles(next, [...trail, { unit, words }]);
}
for (const unit of needs.keys()) findCircles(unit, []);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
