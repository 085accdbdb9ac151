/** Of another alphabet. Punctuation is not, so Colemak's ";" never passes for the P in its place. */
const NOT_LATIN = /[^\p{Script=Latin}\p{Script=Common}]/u;

/** The letter of a shortcut: the one that is typed if it is Latin, and otherwise the key's place. */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  return (NOT_LATIN.test(key) ? code.replace(/^Key/, "") : key).toLowerCase();
}
