import { download } from "../../lib/download";
import { type Saying, say } from "../../lib/words";
import { checkSize } from "./file";

/** Gives words for where it went. */
export function saveFile({ text, words }: { text: string; words: Saying[] }): Saying {
  const name = `ginrummy-backup-${new Date().toISOString().slice(0, 10)}.json`;
  download({ name, text });
  return say("backup-saved", { file: name, contents: words });
}

export function textOf(file: File): Promise<string> {
  checkSize(file.size);
  return file.text();
}
