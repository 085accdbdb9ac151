// People's names, shortened and compared.

const LEAST_STEM = 3;

/** Best first: whole words, initials, the name's beginning, and then its two ends. */
function shortForms(name: string): string[] {
  const [first = "", ...rest] = name.split(/\s+/);
  const initials = (words: string[]) => words.map((word) => `${[...word][0]}.`).join("");
  const all = [...name];
  const stems = all.map((_, end) => all.slice(0, end).join("").trim()).slice(LEAST_STEM);
  const ends = all.map((_, count) => all.slice(-1 - count).join(""));
  return [
    ...[name, `${first} ${initials(rest)}`, first, initials([first, ...rest.slice(-1)])],
    initials([first]),
    ...stems.map((stem) => `${stem}.`),
    ...ends.map((end) => `${stems[0] ?? ""}…${end}`),
  ];
}

/** A name in so many letters, if it can be put so that it is not taken for one of the others. */
export function shortName(name: string, letters: number, others: string[] = []): string {
  if (name.length <= letters) return name;
  const taken = others.flatMap(shortForms).map((form) => form.toLowerCase());
  const fits = (form: string) => form.length <= letters && !taken.includes(form.toLowerCase());
  return shortForms(name).find(fits) ?? name;
}

/** A letter for each name, and a second where several share the first. */
export function monograms(names: string[]): string[] {
  const spelled = names.map((name) => name.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [...name]);
  const given: string[] = [];
  spelled.forEach(([first = "", ...rest], index) => {
    const alike = spelled.filter((other, at) => at !== index && other[0] === first);
    const surname = names[index]?.match(/\s([\p{L}\p{N}])\S*$/u)?.slice(1) ?? [];
    const own = rest.filter((letter, at) => alike.some((other) => other[at + 1] !== letter));
    const seconds = first && alike.length ? [...surname, ...own, ...rest, ..."123456789"] : [""];
    const isFree = (form: string) =>
      !given.some((each) => each.toLowerCase() === form.toLowerCase());
    given.push(seconds.map((second) => first.toUpperCase() + second).find(isFree) ?? "");
  });
  return given;
}

export const sameName = (name: string) => name.trim().replace(/\s+/g, " ").toLocaleLowerCase();

const unaccented = (name: string) => sameName(name).normalize("NFD").replace(/\p{M}/gu, "");

/** For searching a list, in which "jose" finds José. */
export const nameHas = (name: string, typed: string) =>
  unaccented(name).includes(unaccented(typed));
