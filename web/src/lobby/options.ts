import { useApi } from "../api";
import type { Options } from "./RulesPicker";

/** What the server offers at a new table. */
interface Offer {
  levels: string[];
  presets: Record<string, Options>;
  /** The numbers of players that each format takes. */
  formats: Record<string, number[]>;
  partnershipTargets: Record<number, number>;
  phrases: string[];
}

export const useOffer = () => useApi<Offer>("options");
