import { type Saying, say, t } from "../../../lib/words";
import { type InClub, type Snapshot, seatName } from "../connection/snapshot";

/** The player's next game, once the tournament has moved on from this one. */
export function nextGame({ inClub, code, status }: Snapshot) {
  const next = status === "over" && inClub?.place?.code;
  return next && next !== code ? { label: t("online-next-game"), href: `/t/${next}` } : undefined;
}

export const wayBack = ({ place, address }: InClub) => ({
  label: t(place ? "online-to-tournament" : "online-to-club"),
  href: address,
});

export function backToDuplicate({ club, tournament, series, you }: Snapshot) {
  if (!club || !series || you === null) return;
  return { label: t("duplicate-table-back"), href: `/clubs/${club}/duplicates/${tournament}` };
}

/** Why the host ended the game, if it did. */
export function rulingOn(table: Snapshot): Saying | undefined {
  const loser = table.seats.findIndex((seat) => seat.forfeited);
  const [you, name] = [loser === table.you, seatName(table, loser)];
  switch (table.inClub?.ruling) {
    case "ahead":
      return say("online-ruled-ahead");
    case "stalled":
      return say("online-ruled-stalled", { you, name });
    case "tie":
      return say("online-ruled-tie");
  }
}

/** What a finished game has come to in its club. */
export function countedAs({ inClub }: Snapshot): string | undefined {
  if (!inClub?.isOver) return;
  const { points, club } = inClub;
  if (!points) return t("online-not-counted", { club });
  return t("online-counted", { club, high: Math.max(...points), low: Math.min(...points) });
}
