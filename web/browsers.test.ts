// The build rewrites syntax for the oldest Safari, and `tsconfig.json` refuses newer built-ins.
// This looks up the rest of the built bundle in MDN's tables.

import data, { type Identifier } from "@mdn/browser-compat-data" with { type: "json" };
import { parse } from "postcss";
import { expect, test } from "vitest";
import { OLDEST } from "./browsers";

const BUNDLE = import.meta.glob<string>("../src/ginrummy/server/static/*.{css,js}", {
  query: "?raw",
  import: "default",
  eager: true,
});
/** A browser that lacks these loses only polish. */
const HARMLESS = [
  "align-content",
  "place-self",
  "cursor",
  "text-decoration",
  "text-wrap",
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "page",
  "size",
  "break-before",
];
/** We, or a dependency, ask for these before using them. */
const OPTIONAL = ["fromHex", "requestPermission", "permission"];
/** MDN names these by their group, and not as they are written. */
const UNLISTED_CSS = /\dcq(w|h|i|b|min|max)\b|\dr?lh\b|color-mix\(|light-dark\(|oklch\(from/g;
const LOOKBEHIND = /\(\?<[=!]/g;

function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support.safari_ios;
  const isOldEnough = (version: unknown) =>
    typeof version === "string" &&
    version.replace("≤", "").localeCompare(OLDEST.ios, "en", { numeric: true }) <= 0;
  return !!support && ![support].flat().some((each) => isOldEnough(each.version_added));
}

const child = (parent: Identifier | undefined, name: string) =>
  parent && Object.hasOwn(parent, name) ? parent[name] : undefined;

function tooNewInCss(css: string): string[] {
  const found: string[] = css.match(UNLISTED_CSS) ?? [];
  parse(css).walk((node) => {
    const check = (parent: Identifier | undefined, name: string) =>
      isTooNew(child(parent, name)) && found.push(`${name} in ${String(node).slice(0, 60)}`);
    if (node.type === "atrule" && !HARMLESS.includes(node.name)) {
      check(data.css["at-rules"], node.name);
    }
    if (node.type === "rule") {
      for (const [name] of node.selector.matchAll(/(?<=:)\w[\w-]*/g))
        check(data.css.selectors, name);
    }
    if (node.type !== "decl" || HARMLESS.includes(node.prop)) return;
    check(data.css.properties, node.prop);
    for (const [word, call] of node.value.matchAll(/[\w-]+(?=(\()?)/g)) {
      check(call ? data.css.types : child(data.css.properties, node.prop), word);
    }
  });
  return found;
}

function tooNewInScript(script: string): string[] {
  const owners = [...Object.values(data.api), ...Object.values(data.javascript.builtins ?? {})];
  const common = ["Element", "HTMLElement", "HTMLFormElement", "HTMLInputElement", "Document"];
  const found: string[] = script.match(LOOKBEHIND) ?? [];
  for (const [, owner = "", name = ""] of script.matchAll(/\b([A-Z]\w{2,})\.(\w+)/g)) {
    const members = child(data.api, owner) ?? child(data.javascript.builtins, owner);
    if (isTooNew(child(members, `${name}_static`) ?? child(members, name))) found.push(name);
  }
  // A method's owner is unknown here, so it counts only if no owner had it in time.
  for (const name of new Set(script.match(/(?<=\.)\w+(?=\()/g))) {
    const features = owners.flatMap((owner) => child(owner as Identifier, name) ?? []);
    const isCommon = common.some((owner) => child(data.api[owner], name));
    if (isCommon && features.every(isTooNew)) found.push(name);
  }
  return found.filter((name) => !OPTIONAL.includes(name));
}

test("the bundle uses nothing that the oldest Safari lacks", () => {
  const files = Object.entries(BUNDLE);
  expect(files.filter(([name, text]) => name.endsWith(".css") && text)).not.toEqual([]);
  const found = files.flatMap(([name, text]) =>
    name.endsWith(".css") ? tooNewInCss(text) : tooNewInScript(text),
  );
  expect(found).toEqual([]);
});

test.each([
  "@container (width > 1px) { a { top: 0 } }",
  "a { container-type: size }",
  "a { height: 50cqh }",
  "a { grid-template-rows: subgrid }",
  "a { overflow: clip }",
  "a { width: anchor-size(width) }",
  "a { color: color-mix(in srgb, red, blue) }",
  "a:popover-open { top: 0 }",
])("%s is too new", (css) => expect(tooNewInCss(css)).not.toEqual([]));

test.each(["AbortSignal.timeout(1)", "form.requestSubmit()", "Object.groupBy(a, b)", "/(?<!a)b/"])(
  "%s is too new",
  (script) => expect(tooNewInScript(script)).not.toEqual([]),
);
