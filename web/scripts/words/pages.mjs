// What the front end asks of the catalogue, and any words written into it.

import { parseSync } from "vite";

const EXCUSE = "Not for players:";
const PROSE = /(?<![\w$.-])[A-Za-z][a-z’']*,? [a-z]{2,}\b|^[A-Z][a-z]+\b(?![-/\d])|\} [a-z]{3,}\b/;
const WORD = /[a-z]{2,}/i;
const READ_OUT =
  /^(aria-label|aria-description|alt|caption|label|lead|legend|note|placeholder|title)$/;
/** These hold classes, selectors, keys' names and the like. */
const TECHNICAL =
  /^(class|className|look|style|transform|d|points|viewBox|preserveAspectRatio|rel|accept|aria-keyshortcuts|classList\..*|.*\.(querySelector(All)?|closest|matches|setProperty)|matchMedia|console\..*)$/;
const KEY = /^(Arrow(Left|Right|Up|Down)|Enter|Escape|Tab|Home|End|Backspace|Space)$/;

function idsIn(node) {
  if (node?.type === "ConditionalExpression")
    return [node.consequent, node.alternate].flatMap(idsIn);
  if (node?.type === "ParenthesizedExpression") return idsIn(node.expression);
  return [typeof node?.value === "string" ? node.value : null];
}

/** Null if they cannot be known. */
function factsIn(node) {
  if (!node) return [];
  const names = node.properties?.map((each) => each.key?.name);
  return names?.every(Boolean) ? names : null;
}

export function wordsIn(file, source) {
  const { program, comments } = parseSync(file, source);
  const lineOf = (at) => source.slice(0, at).split("\n").length;
  const textOf = (node) => (node ? source.slice(node.start, node.end) : "");
  const excused = comments.filter(({ value }) => value.includes(EXCUSE)).map((c) => lineOf(c.end));
  const found = { uses: [], sentences: [] };
  const placeOf = (node) => `web/${file}:${lineOf(node.start)}`;
  const use = (node, id, facts) =>
    found.uses.push(
      ...idsIn(id).map((id) => ({ place: placeOf(node), id, facts: factsIn(facts) })),
    );

  function noteUse(node) {
    const [first, second] = node.arguments ?? [];
    const called = textOf(node.callee);
    // `t` also takes a saying, which was noted where it was made.
    const isId = second || first?.type === "TemplateLiteral" || idsIn(first).some(Boolean);
    if (called === "say" || (called === "t" && isId)) use(node, first, second);
    if (node.type !== "JSXOpeningElement" || node.name.name !== "Words") return;
    const given = (name) => {
      const value = node.attributes.find((each) => each.name?.name === name)?.value;
      return value?.expression ?? value;
    };
    if (given("id")) use(node, given("id"), given("facts"));
  }

  function visit(node, isShown, isTechnical) {
    if (!node?.type || /^(Import|ExportAll|TSLiteralType)/.test(node.type)) return;
    noteUse(node);
    const name =
      node.type === "JSXAttribute" ? textOf(node.name) : textOf(node.callee ?? node.key ?? node.id);
    const line = excused.length && node.type !== "Program" ? lineOf(node.start) : -1;
    const skips =
      isTechnical || TECHNICAL.test(name) || excused.some((n) => n === line - 1 || n === line);
    const text = node.quasis?.map((each) => each.value.cooked).join("{}") ?? node.value;
    if (typeof text === "string" && !skips && !KEY.test(text)) {
      const test = isShown || node.type === "JSXText" ? WORD : PROSE;
      if (test.test(text)) found.sentences.push({ place: placeOf(node), text: text.trim() });
    }
    for (const [key, children] of Object.entries(node)) {
      const shows =
        (node.type === "JSXAttribute" && READ_OUT.test(name)) ||
        (node.type === "JSXElement" && key === "children") ||
        (isShown &&
          /^(consequent|alternate|right|expression)$/.test(key) &&
          node.type !== "BinaryExpression");
      for (const child of [children].flat()) visit(child, shows, skips);
    }
  }
  visit(program, false, false);
  return found;
}
