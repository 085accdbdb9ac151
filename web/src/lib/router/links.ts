// Links and codes as they arrive: typed, read out, or pasted with part of a message around them.

const CODE_LENGTH = 8;
const CODE = new RegExp(`^[2-9A-HJKMNP-Z]{${CODE_LENGTH}}$`);
const MOST_CODES = 5;

/** Undoes percent-encoding, which is also how a mail or social site wraps a link in its own. */
function plain(text: string): string {
  const decoded = text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    const bytes = escapes.slice(1).split("%");
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => Number.parseInt(byte, 16)));
  });
  return decoded.normalize("NFKC").replace(/\p{Cf}/gu, "");
}

const wordsOf = (text: string) => text.toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The code that starts at this word, which spaces or dashes may have cut into pieces. */
function codeAt(words: string[], start: number): string[] {
  let code = "";
  for (const word of words.slice(start, start + CODE_LENGTH)) {
    if (code.length < CODE_LENGTH) code += word;
  }
  return CODE.test(code) ? [code] : [];
}

/** What could be a table's code, the likeliest first. "Saturday" could be, so there may be several. */
export function tableCodesIn(text: string): string[] {
  const [, ...links] = plain(text).split(/\/t\//i);
  const words = wordsOf(plain(text));
  const codes = links.length
    ? links.flatMap((rest) => codeAt(wordsOf(rest), 0))
    : words.flatMap((_, start) => codeAt(words, start));
  const hasDigit = (code: string) => Number(/\d/.test(code));
  return [...new Set(codes)].sort((a, b) => hasDigit(b) - hasDigit(a)).slice(0, MOST_CODES);
}

/** A code as it is read out. */
export const spelledCode = (code: string) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** The secret of a private link to another device. */
export function deviceSecretIn(text: string): string | undefined {
  return plain(text).match(/(?:#|^\s*)([\w-]{32})(?!\w)/)?.[1];
}

/** One of our own paths, without a sentence's punctuation at its end. */
export function tidyPath(path: string): string {
  const [code] = /^\/t\//i.test(path) ? tableCodesIn(path) : [];
  if (code) return `/t/${code}`;
  return plain(path).match(/^((?:\/[\w-]+)+)[^\p{L}\p{N}]*$/u)?.[1] ?? path;
}
