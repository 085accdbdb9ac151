import { expect, test } from "vitest";
import { faultsIn } from "./scripts/words/catalogues.mjs";
import { wordsIn } from "./scripts/words/pages.mjs";

const ENGLISH = "page-score = { $name } has <b>{ $points }</b>\n";
const USE = 'say("page-score", { name, points: 3 });';

const faults = (code: string, english = ENGLISH, others = {}) =>
  faultsIn({ en: { "page.ftl": english }, ...others }, wordsIn("Page.tsx", code)).join("\n");

test("code and catalogues that agree have no fault", () => {
  const page = '<Words as="p" class="quiet note" id="page-score" facts={{ name, points }} />;';
  const french = { fr: { "page.ftl": "page-score = { $points } pour { $name }\n" } };
  expect(faults(page, ENGLISH, french)).toBe("");
});

test.each([
  [`${USE} t(won ? "page-won" : "page-score");`, "There is no message page-won"],
  ["", "page-score is not used"],
  ['t("page-score", { name });', "page-score needs $points"],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is code to be checked
  ["t(`page-${what}`);", "Write the id out in full"],
  [`${USE} <p>Hello</p>;`, "Words in code: Hello"],
  [`${USE} <p>{won ? "won" : score}</p>;`, "Words in code: won"],
  [`${USE} <a aria-label="back" />;`, "Words in code: back"],
  [`${USE} const news = "Your turn";`, "Words in code: Your turn"],
])("%s is refused", (code, fault) => expect(faults(code)).toContain(fault));

test.each([
  ["page-score = { $name", "Expected"],
  ["page-score = <b>Won", "A tag is not closed"],
  ["page-score = <rubber>Won</rubber>", "There is no glossary-rubber"],
  ["page-score = Throw a card", 'Say "discard"'],
  [`${ENGLISH}${ENGLISH}`, "is there twice"],
  [`${ENGLISH}other-score = Won`, "is in the wrong file"],
])("the message %j is refused", (english, fault) => expect(faults(USE, english)).toContain(fault));

test.each([
  ["", "page-score is missing from fr"],
  ["page-score = { $nom } a { $points }", "has the facts (nom, points)"],
  [`${ENGLISH}page-old = Vieux`, "page-old is not in English"],
])("the translation %j is refused", (french, fault) =>
  expect(faults(USE, ENGLISH, { fr: { "page.ftl": french } })).toContain(fault),
);
