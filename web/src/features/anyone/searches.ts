import { useStored } from "../../lib/storage";

export type Pace = "live" | "slow";

/** The table of each search whose outcome this browser has yet to show. */
export const useSearches = () =>
  useStored<Record<Pace, string>>("searches", { live: "", slow: "" });
