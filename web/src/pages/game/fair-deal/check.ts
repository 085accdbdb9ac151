// The same sums as `rules/fair_deal.py`. A library does the hashing, because browsers withhold
// `crypto.subtle` on plain HTTP, which is how a home network is served.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Card, RANKS, SUITS } from "../../../ui/cards/card";

export const fingerprint = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export const newSeed = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

export function deckFrom(seeds: string[]): Card[] {
  return SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit))
    .map((card) => ({ card, key: fingerprint([...seeds, card].join(":")) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
}
