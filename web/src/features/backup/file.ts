// The backup file. `docs/backups.md` has the format.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Refusal, type Saying, say, sayingOf } from "../../lib/words";

/** One part of a backup. A later feature adds its own, and older versions pass over it. */
export interface Section {
  version: number;
  save(tell: Tell): Promise<Outcome & { data: unknown }>;
  /** What it holds, in words. It may throw if the data is malformed. */
  contents(data: never): Saying[];
  /** Nothing that is already here may be lost. */
  restore(data: never, tell: Tell): Promise<Outcome>;
}
export type Tell = (progress: Saying) => void;
export interface Outcome {
  words: Saying[];
  problems: Saying[];
}

// Not for players: it names the format.
const FORMAT = "ginrummy backup";
const VERSION = 2;
const MOST_BYTES = 300e6;

export function checkSize(bytes: number) {
  if (bytes > MOST_BYTES) {
    throw new Refusal(say("backup-too-large", { megabytes: MOST_BYTES / 1e6 }));
  }
}

const hash = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

function inOrder(_: string, value: unknown) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Of what the data means, whatever a program has done to its layout and the order of its keys. */
const checksum = (data: unknown) => hash(JSON.stringify(data ?? null, inOrder));

interface SavedSection {
  version?: number;
  sha256?: string;
  data: unknown;
}

/** Version 1 summed its keys as they stood. Once they are moved, only its items can be checked. */
function isSound(saved: SavedSection | null, fileVersion: number): boolean {
  if (!saved?.data) return false;
  if (fileVersion > 1) return saved.sha256 === checksum(saved.data);
  const isRearranged = Object.keys(saved).join() === "data,sha256,version";
  return isRearranged || saved.sha256 === hash(JSON.stringify(saved.data));
}

/** Its `problems` are what the file leaves out. */
export async function writeBackup(sections: Record<string, Section>, tell: Tell) {
  const saved: Record<string, object> = {};
  const all: Outcome = { words: [], problems: [] };
  for (const [name, section] of Object.entries(sections)) {
    const { data, words, problems } = await section.save(tell);
    saved[name] = { version: section.version, sha256: checksum(data), data };
    all.words.push(...words);
    all.problems.push(...problems);
  }
  return { ...all, text: JSON.stringify({ format: FORMAT, version: VERSION, sections: saved }) };
}

function fileIn(text: string): { version: number; sections: Record<string, SavedSection> } {
  let file: { format?: string; version?: number; sections?: Record<string, SavedSection> } | null;
  try {
    file = JSON.parse(text);
  } catch {
    file = text.includes(`"${FORMAT}"`) ? { format: FORMAT } : null;
  }
  if (file?.format !== FORMAT) {
    const isRecord = /^\s*ginrummy record/im.test(text);
    throw new Refusal(say(isRecord ? "backup-is-game-file" : "backup-not-one"));
  }
  if (Number(file.version) > VERSION) throw new Refusal(say("backup-newer"));
  const { version = 0, sections } = file;
  if (![1, VERSION].includes(version) || !sections || typeof sections !== "object") {
    throw new Refusal(say("backup-damaged"));
  }
  return { version, sections };
}

/** What restoring it would bring, by its data and not by what its sender says. */
export function contentsOf(text: string, sections: Record<string, Section>): Saying[] {
  checkSize(text.length);
  const file = fileIn(text);
  const words = Object.entries(sections).flatMap(([name, section]) => {
    const saved = file.sections[name];
    if (!saved || !isSound(saved, file.version)) return [];
    if (Number(saved.version) > section.version) throw new Refusal(say("backup-newer"));
    try {
      return section.contents(saved.data as never);
    } catch {
      throw new Refusal(say("backup-damaged"));
    }
  });
  if (!words.length) throw new Refusal(say("backup-damaged"));
  // Two sections may go by the same words, which are then said once, and last.
  const spelled = words.map((each) => JSON.stringify(each));
  return words.filter((each, at) => spelled.lastIndexOf(JSON.stringify(each)) === at);
}

/** A section that is damaged, or too new, does not hold up the others. */
export async function readBackup(text: string, sections: Record<string, Section>, tell: Tell) {
  const all: Outcome = { words: [], problems: [] };
  const file = fileIn(text);
  // In our own order, whatever the file's.
  const names = new Set([...Object.keys(sections), ...Object.keys(file.sections)]);
  for (const name of [...names].filter((name) => Object.hasOwn(file.sections, name))) {
    const saved = file.sections[name] as SavedSection;
    const section = Object.hasOwn(sections, name) ? sections[name] : undefined;
    if (!section || Number(saved?.version) > section.version) {
      all.problems.push(say("backup-part-newer", { name: name.slice(0, 30) }));
    } else if (!isSound(saved, file.version)) {
      all.problems.push(say("backup-part-damaged", { part: name }));
    } else {
      const { words, problems } = await section
        .restore(saved.data as never, tell)
        .catch((error) => ({
          words: [],
          problems: [say("backup-part-failed", { part: name, cause: sayingOf(error) })],
        }));
      all.words.push(...words);
      all.problems.push(...problems);
    }
  }
  return all;
}
