// Games in IndexedDB. `device/storage.py` makes these calls, and `docs/site.md` has the format.

import { type IDBPDatabase, openDB } from "idb";

const VERSION = 3;
const FULL = "This device has no room left, so free some space.";
const REFUSED = "This browser would not open its storage.";

type Heading = { id: string } & Record<string, unknown>;
type Note = { kind: string; key: string; rank: number };

let opening: Promise<IDBPDatabase> | undefined;

export function database(): Promise<IDBPDatabase> {
  opening ??= openDB("ginrummy", VERSION, {
    async upgrade(database, from, _, change) {
      if (from < 1) {
        const tables = database.createObjectStore("tables", { keyPath: "id" });
        // A table is in an index only while it has that index's first field.
        for (const list of ["open", "past"]) tables.createIndex(list, [list, "updatedAt", "id"]);
        tables.createIndex("outcome", "outcome");
        database.createObjectStore("events");
        database.createObjectStore("findings", { keyPath: ["table", "deal"] });
      }
      if (from < 2) database.createObjectStore("notes", { keyPath: ["kind", "key"] });
      const tables = change.objectStore("tables");
      tables.createIndex("game", "game");
      const unfiled = (await tables.getAll()).map((heading) => ({ ...heading, game: "" }));
      await Promise.all(unfiled.map((heading) => tables.put(heading)));
    },
    // A newer version in another tab needs this one to let go.
    blocking: forget,
    terminated: forget,
  });
  return opening;
}

function forget() {
  opening?.then((open) => open.close()).catch(() => {});
  opening = undefined;
}

const within = (table: string, from = 0) => IDBKeyRange.bound([table, from], [table, Infinity]);

const calls = (open: IDBPDatabase, changed: (table: string) => void) => ({
  /** False if another tab has written that ply first. */
  async append(heading: Heading, ply: number, events: object[]) {
    const { id } = heading;
    const both = open.transaction(["tables", "events"], "readwrite", { durability: "strict" });
    async function write() {
      const before = await both.objectStore("tables").get(id);
      if ((before?.ply ?? 0) !== ply) return false;
      await Promise.all([
        both.objectStore("tables").put({ ...before, ...heading, ply: ply + events.length }),
        ...events.map((event, n) => both.objectStore("events").add(event, [id, ply + n])),
      ]);
      return true;
    }
    const [isWritten] = await Promise.all([write(), both.done]);
    if (isWritten) changed(id);
    return isWritten;
  },

  heading: (table: string) => open.get("tables", table),

  log: (table: string, from: number, most: number) =>
    open.getAll("events", within(table, from), most),

  /** Latest first. */
  async headings(list: string, most: number, before: [number, string] | null) {
    const earlier = before && IDBKeyRange.upperBound([1, ...before], true);
    const found = [];
    let cursor = await open.transaction("tables").store.index(list).openCursor(earlier, "prev");
    for (; cursor && found.length < most; cursor = await cursor.continue())
      found.push(cursor.value);
    return found;
  },

  async filedUnder(games: string[], most: number | null) {
    const index = open.transaction("tables").store.index("game");
    return (await Promise.all(games.map((game) => index.getAll(game, most ?? undefined)))).flat();
  },

  async file(games: Record<string, string>) {
    const { store, done } = open.transaction("tables", "readwrite");
    async function write([table, game]: [string, string]) {
      const heading = await store.get(table);
      if (heading.game === "") await store.put({ ...heading, game });
    }
    await Promise.all([...Object.entries(games).map(write), done]);
  },

  async outcomes() {
    const index = open.transaction("tables").store.index("outcome");
    const counts = [];
    let cursor = await index.openKeyCursor(null, "nextunique");
    for (; cursor; cursor = await cursor.continue()) {
      counts.push([cursor.key, await index.count(cursor.key)]);
    }
    return counts;
  },

  keepFindings: (table: string, deal: number, findings: object) =>
    open.put("findings", { table, deal, findings }),

  async findings(tables: string[]) {
    const { store } = open.transaction("findings");
    return (await Promise.all(tables.map((table) => store.getAll(within(table))))).flat();
  },

  async keepNotes(notes: Note[]) {
    const { store, done } = open.transaction("notes", "readwrite", { durability: "strict" });
    async function write() {
      let isWhole = true;
      for (const note of notes) {
        const before: Note | undefined = await store.get([note.kind, note.key]);
        if (!before || note.rank > before.rank) await store.put(note);
        else isWhole = false;
      }
      return isWhole;
    }
    return (await Promise.all([write(), done]))[0];
  },

  async notes(kind: string, keys: string[]) {
    const { store } = open.transaction("notes");
    return (await Promise.all(keys.map((key) => store.get([kind, key])))).filter(Boolean);
  },

  async latestNotes(kind: string, most: number, below: string | null) {
    // A list sorts after any text.
    const range = IDBKeyRange.bound([kind], [kind, below ?? []], false, true);
    const { store } = open.transaction("notes");
    // A cursor would make a round trip for each note, so it only finds where they begin.
    const tooOld = await (await store.openKeyCursor(range, "prev"))?.advance(most);
    const wanted = tooOld ? IDBKeyRange.bound(tooOld.key, range.upper, true, true) : range;
    return (await store.getAll(wanted)).reverse();
  },
});

export const shelf = (changed: (table: string) => void) => ({
  async call(name: keyof ReturnType<typeof calls>, text: string): Promise<string> {
    try {
      const call = calls(await database(), changed)[name];
      return JSON.stringify({ value: await Reflect.apply(call, null, JSON.parse(text)) });
    } catch (error) {
      // Safari drops connections without a word, so the next call makes a new one.
      forget();
      const isFull = (error as Error | null)?.name === "QuotaExceededError";
      return JSON.stringify({ error: isFull ? FULL : REFUSED });
    }
  },
});
