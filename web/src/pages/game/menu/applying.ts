import { isAutomatic, isPaired, type Snapshot } from "../connection/snapshot";
import { isLiveWithFriends } from "../other-players/absence";

/** Which of the menu's items mean something at this table, for this player, now. */
export function applying(table: Snapshot) {
  const { board, seats, you } = table;
  const isOn = table.status !== "over";
  const me = seats[you ?? -1];
  const plays = isOn && !!me && !me.resigned;
  const hasFinishedRound =
    !!board?.scene.result ||
    table.sheet.lines.length > 0 ||
    table.standings.some((each) => each.games_played);
  // At a larger table, the round before may have been somebody else's.
  const earlier = board && board.number > 0 && seats.length === 2 ? board.number - 1 : null;
  const ownRound =
    !board || board.scene.watching ? null : board.scene.result ? board.number : earlier;
  const barred = table.series?.kind === "duplicate" ? "duplicate" : "barred";
  const coach = table.helpAllowed ? "on" : table.solo ? barred : "unagreed";
  return {
    /** Whether the player has moves still to make. */
    plays,
    slowDown: isLiveWithFriends(table),
    checkDeal: !!board && !table.series,
    file: table.isSecret ? null : hasFinishedRound ? "now" : isOn ? "later" : null,
    /** The finished deal whose cards can be sent to a friend. */
    dealToSend: table.isSecret ? null : ownRound,
    pace: isOn && seats.some(isAutomatic),
    coach: plays && !isPaired(table) ? coach : null,
    takeBacks: plays && table.solo && table.helpAllowed,
  } as const;
}

export type Applying = ReturnType<typeof applying>;
