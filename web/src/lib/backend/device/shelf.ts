// Games in IndexedDB. `device/storage.py` makes these calls, and `docs/site.md` has the format.

import { type IDBPDatabase, openDB } from "idb";

const VERSION = 4;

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
      }
      if (from < 2) database.createObjectStore("notes", { keyPath: ["kind", "key"] });
      const chores = database.createObjectStore("chores", { keyPath: ["name", "table"] });
      chores.createIndex("due", ["name", "due"]);
      if (from >= 3) return;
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
  async append(
    heading: Heading,
    ply: number,
    events: object[],
    chores: Record<string, number | null>,
  ) {
    const { id } = heading;
    const all = open.transaction(["tables", "events", "chores"], "readwrite", {
      durability: "strict",
    });
    async function write() {
      const before = await all.objectStore("tables").get(id);
      if ((before?.ply ?? 0) !== ply) return false;
      await Promise.all([
        all.objectStore("tables").put({ ...before, ...heading, ply: ply + events.length }),
        ...events.map((event, n) => all.objectStore("events").add(event, [id, ply + n])),
        ...Object.entries(chores).map(([name, due]) =>
          due === null
            ? all.objectStore("chores").delete([name, id])
            : all.objectStore("chores").put({ name, table: id, due, ply }),
        ),
      ]);
      return true;
    }
    const [isWritten] = await Promise.all([write(), all.done]);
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

  async claimChore(name: string, dueBy: number, until: number) {
    const { store, done } = open.transaction("chores", "readwrite");
    async function claim() {
      const chore = await store.index("due").get(IDBKeyRange.bound([name], [name, dueBy]));
      if (chore) await store.put({ ...chore, due: until });
      return chore;
    }
    return (await Promise.all([claim(), done]))[0];
  },

  async finishChore(name: string, table: string, ply: number) {
    const { store, done } = open.transaction("chores", "readwrite");
    async function finish() {
      if ((await store.get([name, table]))?.ply === ply) await store.delete([name, table]);
    }
    await Promise.all([finish(), done]);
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
      return JSON.stringify({ error: isFull ? "full" : "closed" });
    }
  },
});
