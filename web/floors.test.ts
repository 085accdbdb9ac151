import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function check(files: Record<string, string>) {
  const source = fs.mkdtempSync(join(tmpdir(), "floors-"));
  onTestFinished(() => fs.rmSync(source, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(source, name)), { recursive: true });
    fs.writeFileSync(join(source, name), text);
  }
  return spawnSync(process.execPath, ["scripts/floors.mjs", source], { encoding: "utf8" });
}

test.each([
  ["above it", { "ui/a.ts": 'import type { B } from "../table/b";' }],
  ["above it", { "lib/a.ts": 'export * from "../App";' }],
  ["above it", { "ui/a.css": 'a { background: url("../pages/home/b.svg") }' }],
  ["another page", { "pages/home/a.tsx": 'const b = import("../game/b");' }],
  ["on no floor", { "other/a.ts": "" }],
  ["A circle", { "ui/a.ts": 'import "./b";', "ui/b.tsx": 'import "./a";' }],
  ["A circle", { "lib/x/a.ts": 'import "../y/b";', "lib/y/c.ts": 'import "../x/d";' }],
])("the check says “%s” of %j", (words, files) => {
  expect(check(files)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
});

test("imports may point down and, without a circle, sideways", () => {
  const files = {
    "pages/home/a.ts": 'import "./b"; import "../../ui/c";',
    "ui/c.ts": 'import "./d";',
  };
  expect(check(files)).toMatchObject({ status: 0, stderr: "" });
});
