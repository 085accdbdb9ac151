import type { FixtureView, TournamentBulletin } from "../../../lib/wire";

/** One round, counted from 1. A row is a button if `opens` gives it something to do. */
export function Pairings(_: {
  bulletin: TournamentBulletin;
  round: number;
  me?: number;
  opens?: (fixture: FixtureView) => (() => void) | undefined;
}) {
  return null;
}
