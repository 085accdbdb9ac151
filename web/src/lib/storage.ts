import { useCallback } from "preact/hooks";
import { useRedrawOn } from "./events";

// The version is part of every key, so a later format can be migrated from this one.
const PREFIX = "ginrummy:1:";
// Stands in where the browser refuses storage, as some private windows do.
const unsaved = new Map<string, object>();
const changes = new EventTarget();
const listeners: ((key: string) => void)[] = [];

/** `app/progress/keepsakes.py` keeps these, and the browser has only a copy. */
export const OF_THE_PLAYER =
  /^(lesson:[\w-]+|puzzles|puzzle-filter|me|settings|sort|explained|new-game|new-table|today)$/;
/** These only grow. In the player's others, each field says when it was last changed. */
const EARNED = /^(lesson:|puzzles$)/;

export type Saved = Record<string, unknown> & { changedAt?: Record<string, number> };

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Just as it is stored. */
export function loadWhole(key: string): Saved {
  try {
    return { ...(unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}")) };
  } catch {
    return {};
  }
}

/** The saved object, with the fallback's value for any field that it lacks. */
export function load<T extends object>(key: string, fallback: T): T {
  const { changedAt: _, ...saved } = loadWhole(key);
  return { ...fallback, ...saved };
}

/** What is saved under the keys that match, by key. */
export function loadAll(wanted: RegExp): Record<string, Saved> {
  const keys = [...unsaved.keys()];
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    keys.push(...ours.map((key) => key.slice(PREFIX.length)));
  } catch {
    // A browser that refuses storage has only what is unsaved.
  }
  const found = keys.filter((key) => wanted.test(key));
  return Object.fromEntries(found.map((key) => [key, loadWhole(key)]));
}

export function save(key: string, value: object) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  changes.dispatchEvent(new Event(key));
  for (const listener of listeners) listener(key);
}

export const onSave = (listener: (key: string) => void) => listeners.push(listener);

export function forget(key: string) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // A browser that refuses storage has nothing to drop.
  }
}

/** Leaves nothing of whoever has played here, and redraws what showed it. */
export function forgetEverything() {
  for (const key of Object.keys(loadAll(/./))) {
    forget(key);
    changes.dispatchEvent(new Event(key));
  }
}

export function change(key: string, some: object) {
  const before = loadWhole(key);
  const news = Object.entries(some).filter(([field, value]) => !isSame(value, before[field]));
  if (!news.length) return;
  const after: Saved = { ...before, ...some };
  if (OF_THE_PLAYER.test(key) && !EARNED.test(key)) {
    after.changedAt = { ...before.changedAt };
    // Another device's clock may be ahead of this one's.
    for (const [field] of news) {
      after.changedAt[field] = Math.max(Date.now() / 1000, (after.changedAt[field] ?? 0) + 0.001);
    }
  }
  save(key, after);
}

// A change made in another tab shows in this one too.
addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) changes.dispatchEvent(new Event(key.slice(PREFIX.length)));
});

/** State that survives a reload, shared by every component that names the same key. */
export function useStored<T extends object>(
  key: string,
  fallback: T,
): [T, (change: Partial<T>) => void] {
  useRedrawOn(changes, key);
  const update = useCallback((some: Partial<T>) => change(key, some), [key]);
  return [load(key, fallback), update];
}

const TABLES_REMEMBERED = 60;
const KEPT_PER_TABLE = ["order", "deals", "told"];

export const visitedTables = () => load("visited", { tables: [] as string[] }).tables;

/** Drops what was kept for long-unvisited tables, so that storage never fills. */
export function noteVisit(table: string) {
  const recent = [...new Set([table, ...visitedTables()])];
  save("visited", { tables: recent.slice(0, TABLES_REMEMBERED) });
  for (const old of recent.slice(TABLES_REMEMBERED)) {
    for (const kind of KEPT_PER_TABLE) forget(`${kind}:${old}`);
  }
}

/** Asks the browser not to erase what the site has saved. */
export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
