// What this browser saw of each deal for itself, so that a check need not trust the server.

import { load, save } from "../../../lib/storage";
import type { Message } from "../../../lib/wire";
import { cardsOf } from "../../../table/scene";
import type { Card } from "../../../ui/cards/card";
import { type Board, dealsAwaitingMe, type Snapshot } from "../connection/snapshot";
import { newSeed } from "./check";

export interface DealNote {
  /** As published before this browser chose its seed. */
  fingerprint: string;
  seed: string;
  hand?: Card[];
  /** The cards drawn, by how many were then left in the stock. */
  drawn?: Record<number, Card>;
}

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

/** Notes the server's fingerprints, and only then answers with a seed. */
export function readyMessage(table: Snapshot): Message {
  const id = table.code;
  const deals = seedsWanted(table);
  const last = Math.max(...deals.map((deal) => deal.number));
  // Another tab may have answered already. A seed is never reused for another fingerprint.
  const isNoted = deals.every((deal) => noteOf(id, deal.number)?.fingerprint === deal.fingerprint);
  const seed = (isNoted && noteOf(id, last)?.seed) || newSeed();
  keep(
    id,
    Object.fromEntries(deals.map(({ number, fingerprint }) => [number, { fingerprint, seed }])),
  );
  return { type: "ready", deal: last, seed };
}

export function noteCards(id: string, { number, scene }: Board) {
  const note = noteOf(id, number);
  if (!note || scene.watching) return;
  if (scene.moveCount === 0) keep(id, { [number]: { ...note, hand: cardsOf(scene.hand) } });
  if (scene.drawn && !scene.barred) {
    keep(id, { [number]: { ...note, drawn: { ...note.drawn, [scene.stockCount]: scene.drawn } } });
  }
}
