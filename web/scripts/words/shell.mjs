// HTML that shows without the pages' script names its messages in brackets, as `[shell-too-old]`.

import fs from "node:fs";

const SHELL = new URL("../../../src/ginrummy/words/en/shell.ftl", import.meta.url);
export const BLANK = /\[(shell-[a-z-]+)\]/g;

export const filledIn = (html) =>
  html.replace(BLANK, (_, id) => fs.readFileSync(SHELL, "utf8").match(`\n${id} = (.*)`)[1]);
