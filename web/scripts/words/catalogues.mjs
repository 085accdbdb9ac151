// Holds the catalogues and the code to each other, as docs/words.md describes.

import { parse } from "@fluent/syntax";

const FUNCTIONS = ["CARD", "CARDS", "COUNT", "LIST", "DECIMAL", "PERCENT", "SIGNED", "NUMBER"];
/** Ids that are worked out. A test of the coach's, or of the lessons', holds each family whole. */
const FAMILIES = /^(reason|lesson)-/;
/** Words for ideas that have another, and the word to use. */
const RETIRED = [
  [/\b(throw(s|n|ing)?|threw)\b/i, "discard"],
  [/\b(pick(s|ed|ing)? up|sheds?)\b/i, "draw, take or discard"],
  [/\b(go(es|ing)?|went) out\b/i, "end the round"],
  [/\b(a|for a|in a) draw\b(?! from)|\bis drawn\b/i, "no winner"],
  [/\b(slips?|blunders?|inaccurac(y|ies))\b/i, "mistake"],
  [/\bleaks?\b/i, "weak spot"],
  [/(?<![“-])\bouts\b/i, "helpful cards"],
  [/\b(stands?|stood|standing)[ -]in\b/i, "plays for"],
  [/\bdrills?\b/i, "puzzle"],
  [/\b(tutor|aids)\b/i, "coach"],
  [/\b(ro)?bots?\b/i, "computer"],
];

function* within(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node?.type ? node : {}).flat()) yield* within(child);
}

/** Each message's facts, tags and text, by its id. `files` has each file's text by its name. */
function read(language, files, faults) {
  const messages = new Map();
  for (const [file, source] of Object.entries(files)) {
    for (const entry of parse(source).body) {
      const place = `words/${language}/${file}:${source.slice(0, entry.span.start).split("\n").length}`;
      const fault = (words) => faults.push(`${place}: ${words}`);
      if (entry.type === "Junk") fault(entry.annotations[0].message);
      if (entry.type !== "Message") continue;
      const id = entry.id.name;
      const all = (type) => [...within(entry.value)].filter((node) => node.type === type);
      const names = (type) => all(type).map((node) => node.id.name);
      const text = all("TextElement")
        .map((each) => each.value)
        .join("{}");
      const owner = Object.keys(files).filter((name) => id.startsWith(name.replace(".ftl", "-")));
      if (owner.sort((a, b) => b.length - a.length)[0] !== file)
        fault(`${id} is in the wrong file.`);
      if (messages.has(id)) fault(`${id} is there twice.`);
      for (const name of names("FunctionReference"))
        if (!FUNCTIONS.includes(name)) fault(`There is no function ${name}.`);
      const forms = all("NamedArgument").filter(({ name }) => name.name === "form");
      const tags = (mark) => [...text.matchAll(mark)].map((match) => match[1]).sort();
      if (`${tags(/<([a-z-]+)>/g)}` !== `${tags(/<\/([a-z-]+)>/g)}`) fault("A tag is not closed.");
      messages.set(id, {
        ...{ place, file, text, tags: tags(/<([a-z-]+)>/g), own: names("VariableReference") },
        ...{ quotes: names("MessageReference"), forms: forms.map((f) => `card-${f.value.value}`) },
      });
    }
  }
  for (const { place, file, tags, quotes, forms } of messages.values()) {
    const terms = tags.filter((tag) => tag.length > 1).map((tag) => `glossary-${tag}`);
    for (const id of [...terms, ...forms])
      if (!messages.has(id)) faults.push(`${place}: There is no ${id}.`);
    for (const id of quotes)
      if (messages.get(id)?.file !== file) faults.push(`${place}: ${id} is not in this file.`);
  }
  return messages;
}

function factsOf(messages, id) {
  const { own = [], quotes = [] } = messages.get(id) ?? {};
  return [...new Set([...own, ...quotes.flatMap((other) => factsOf(messages, other))])].sort();
}

function checkUses(english, uses, faults) {
  const used = new Set([...english.values()].flatMap(({ quotes, forms }) => [...quotes, ...forms]));
  for (const { place, id, facts } of uses) {
    const start = id?.match(/(.*)\*$/)?.[1];
    if (!id || (start && !FAMILIES.test(start))) faults.push(`${place}: Write the id out in full.`);
    else if (start) for (const each of english.keys()) each.startsWith(start) && used.add(each);
    else if (!english.has(id)) faults.push(`${place}: There is no message ${id}.`);
    else {
      used.add(id);
      const missing = facts && factsOf(english, id).filter((name) => !facts.includes(name));
      if (missing?.length) faults.push(`${place}: ${id} needs $${missing.join(", $")}.`);
    }
  }
  for (const [id, { place, text }] of english) {
    if (!used.has(id) && !id.startsWith("glossary-")) faults.push(`${place}: ${id} is not used.`);
    for (const [word, instead] of RETIRED) {
      const found = text.replace(/<.*?>/g, "").match(word)?.[0];
      if (found) faults.push(`${place}: Say "${instead}", and not "${found}".`);
    }
  }
}

function checkTranslation(language, messages, english, faults) {
  for (const [id, { place }] of [...english, ...messages]) {
    // Each language has its own forms of a card's name.
    if (id.startsWith("card-")) continue;
    const [ours, theirs] = [english, messages].map((each) => factsOf(each, id).join(", "));
    if (!messages.has(id)) faults.push(`${place}: ${id} is missing from ${language}.`);
    else if (!english.has(id)) faults.push(`${place}: ${id} is not in English.`);
    else if (ours !== theirs && messages.get(id).place === place)
      faults.push(`${place}: ${id} has the facts (${theirs}), and English has (${ours}).`);
  }
}

/** `catalogues` has each language's files, and `code` what was found in the source. */
export function faultsIn({ en, ...others }, { uses, sentences }) {
  const faults = sentences.map(
    ({ place, text }) => `${place}: Words in code: ${text.slice(0, 70)}`,
  );
  const english = read("en", en, faults);
  checkUses(english, uses, faults);
  for (const [language, files] of Object.entries(others))
    checkTranslation(language, read(language, files, faults), english, faults);
  return faults;
}
