import { useApi } from "../api";
import type { Position } from "../coach/advice";

export interface Findings {
  pointsLost: number;
  /** Points lost, by theme. */
  habits: Record<string, number>;
  mistakes: Position[];
}

export interface PastGame {
  id: string;
  playedAt: number;
  others: string[];
  level: string | null;
  rules: string;
  scores: [number, number];
  won: boolean | null;
  practice: boolean;
  rounds: { number: number; findings: Findings | null }[];
}

/** The guest's games, newest first. A new `revision` fetches them again. */
export const useHistory = (revision = 0) => useApi<{ games: PastGame[] }>(`history?r=${revision}`);
