import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import FIRST_WORDS from "#words/first";
import { Figure, functionsWith, Several } from "./functions";
import { LOCALE, spelled } from "./language";
import { inert, marked, markedCard, unmarked } from "./marks";
import { type Fact, type Facts, Refusal, type Said, type Saying, say } from "./saying";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdcf\ufe70-\ufefc]/;

const first = new FluentResource(FIRST_WORDS);
const bundle = new FluentBundle(LOCALE, {
  useIsolating: false,
  transform: (text) => marked(spelled(text.replaceAll("\n", " "))),
  functions: functionsWith((form, card) =>
    filled(`card-${form}`, { card: markedCard(card), rank: card.charAt(0), suit: card.charAt(1) }),
  ),
});
bundle.addResource(first);

export const idsFrom = (start: string) =>
  first.body.map(({ id }) => id).filter((id) => id.startsWith(start));

let hasAll = false;

/** `scripts/words/bundling.ts` says which words come with the first pages. These are the rest. */
export async function loadLaterWords() {
  const { default: words } = await import("#words/later");
  if (!hasAll) bundle.addResource(new FluentResource(words));
  hasAll = true;
}

function lacksWords(data: unknown): boolean {
  if (typeof data !== "object" || !data) return false;
  if ("facts" in data && !bundle.hasMessage((data as Saying).id)) return true;
  return Object.values(data).some(lacksWords);
}

/** Settles once every saying within the data can be said. */
export async function wordsFor(data: unknown) {
  if (hasAll || !lacksWords(data)) return;
  await loadLaterWords().catch(() => Promise.reject(new Refusal(say("fault-unreachable"))));
}

function filled(id: string, values: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  const faults: Error[] = pattern ? [] : [new Error("missing")];
  const text = pattern ? bundle.formatPattern(pattern, values, faults) : id;
  for (const fault of faults) console.error(`${id}: ${fault.message}`);
  return text;
}

function valueFor(fact: Fact): string | Figure | Several {
  if (typeof fact === "number") return new Figure(fact);
  if (typeof fact === "boolean") return fact ? "yes" : "no";
  // Unless it is fenced off, such a name turns the words around it too.
  if (typeof fact === "string")
    return RIGHT_TO_LEFT.test(fact) ? `\u2068${inert(fact)}\u2069` : inert(fact);
  if ("id" in fact) return withMarks(fact);
  return new Several(fact.map((each) => valueFor(each).toString()));
}

export function withMarks(said: Said): string {
  if (!("id" in said)) return said.map(withMarks).join(" ");
  const facts = Object.entries(said.facts as Facts);
  return filled(said.id, Object.fromEntries(facts.map(([name, fact]) => [name, valueFor(fact)])));
}

/** Plain text in the player's language. `Words` draws cards, emphasis and game words too. */
export function t(said: Said): string;
export function t(id: string, facts?: Facts): string;
export function t(what: Said | string, facts: Facts = {}): string {
  return unmarked(withMarks(typeof what === "string" ? ({ id: what, facts } as Saying) : what));
}
