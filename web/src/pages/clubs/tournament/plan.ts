// The ways of playing a tournament. The limits are those of `tournaments/log.py`.

import type { TournamentPlan } from "../../../lib/wire";
import { type Saying, say, t } from "../../../lib/words";

export type Format = TournamentPlan["format"];

export const FEWEST_PLAYERS = 4;
export const MOST_PLAYERS = 128;
const MOST_IN_ROUND_ROBIN = 16;
export const MOST_SWISS_ROUNDS = 15;
/** In minutes. */
export const DAY = 24 * 60;

export const FORMATS: Record<Format, { name: Saying; note: Saying }> = {
  swiss: { name: say("tournament-swiss"), note: say("tournament-swiss-note") },
  knockout: { name: say("tournament-knockout"), note: say("tournament-knockout-note") },
  swiss_knockout: {
    name: say("tournament-swiss-knockout"),
    note: say("tournament-swiss-knockout-note"),
  },
  round_robin: {
    name: say("tournament-round-robin"),
    note: say("tournament-round-robin-note", { most: MOST_IN_ROUND_ROBIN }),
  },
};

export const hasSwiss = (format: Format) => format === "swiss" || format === "swiss_knockout";

export const isSlow = ({ minutes }: TournamentPlan) => (minutes ?? 0) >= DAY;

export function lengthOfTime(minutes: number): string {
  if (minutes % (7 * DAY) === 0) return t("tournament-weeks", { count: minutes / (7 * DAY) });
  if (minutes % DAY === 0) return t("tournament-days", { count: minutes / DAY });
  return t("tournament-minutes", { count: minutes });
}

/** "Swiss · Real cards". */
export const wayOfPlaying = ({ format, isOnline }: Pick<TournamentPlan, "format" | "isOnline">) =>
  [t(FORMATS[format].name), t(isOnline ? "tournament-online" : "tournament-real-cards")].join(
    " · ",
  );
