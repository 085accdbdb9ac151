import type { TournamentBulletin } from "../../../lib/wire";

/** A table that can be printed, or saved for a spreadsheet. Its words are the reader's already. */
export interface Printout {
  title: string;
  headings: string[];
  rows: (string | number | null)[][];
  note?: string;
}

export const tournamentPrintouts = (_: TournamentBulletin): Printout[] => [];

/** Its name, or else its day. */
export const tournamentTitle = (name: string, _startedAt: number) => name;

/** "Round 2 of 4", "Semi-finals", "Final". */
export const roundTitle = (_: TournamentBulletin, round: number) => String(round);
