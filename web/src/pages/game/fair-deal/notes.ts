// What this browser saw of each deal for itself, so that a check need not trust the server.

import { load, save } from "../../../lib/storage";
import type { Message, Scene } from "../../../lib/wire";
import { cardsOf } from "../../../table/scene";
import { type Board, dealsAwaitingMe, type Snapshot } from "../connection/snapshot";
import { newSeed } from "./check";
import type { DealNote } from "./verdicts";

type Notes = Record<number, DealNote>;
const DEALS_KEPT = 50;

const notesOf = (table: string) => load<Notes>(`deals:${table}`, {});
export const noteOf = (table: string, deal: number): DealNote | undefined => notesOf(table)[deal];

function keep(table: string, notes: Notes) {
  const all = Object.entries({ ...notesOf(table), ...notes });
  save(`deals:${table}`, Object.fromEntries(all.slice(-DEALS_KEPT)));
}

export const seedsWanted = (table: Snapshot) => [
  ...dealsAwaitingMe(table),
  ...(table.slow?.seedsWanted ?? []),
];

/**
 * Notes the server's fingerprints, and only then answers with a seed. A deal is only ever sent one,
 * or a site could ask until it liked the cards. So any that has one already is answered first.
 */
export function readyMessage(table: Snapshot): Message {
  const notes = notesOf(table.code);
  const wanted = seedsWanted(table);
  const sent = notes[wanted[0]?.number ?? -1]?.seed;
  const deals = wanted.filter(({ number }) => notes[number]?.seed === sent);
  const seed = sent ?? newSeed();
  for (const { number, fingerprint } of deals)
    notes[number] = { fingerprint, ...notes[number], seed };
  keep(table.code, notes);
  return { type: "ready", deal: Math.max(...deals.map(({ number }) => number)), seed };
}

/** The other player may have moved before this one first looks. */
const isAsDealt = ({ moves, moveCount, shown, result }: Scene) =>
  moves.length === moveCount &&
  moves.every(({ side, verb }) => side === 1 || verb === "pass") &&
  !(shown || result);

export function noteCards(id: string, { number, fingerprint, scene, revealed }: Board) {
  if (scene.watching || revealed) return;
  const note = noteOf(id, number) ?? { fingerprint };
  if (!note.hand && isAsDealt(scene))
    keep(id, { [number]: { ...note, hand: cardsOf(scene.hand) } });
  if (scene.drawn && !scene.barred) {
    keep(id, { [number]: { ...note, drawn: { ...note.drawn, [scene.stockCount]: scene.drawn } } });
  }
}
