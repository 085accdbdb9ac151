import type { InboxGame, InboxList } from "../../lib/wire";

export const isChallenge = ({ state }: InboxGame) => state === "challenge" || state === "rematch";

/** Whether somebody waits for this player there. */
export const isDue = (game: InboxGame) =>
  game.state === "your_turn" || game.state === "paired" || isChallenge(game);

/**
 * How many things wait, for the tab and the badge. The table that is open counts only while it is
 * out of sight, and a live game there not at all: no news comes of its moves.
 */
export function countOf({ games, endings }: InboxList, path: string, isHidden: boolean): number {
  const isElsewhere = ({ id }: { id: string }) => path !== `/t/${id}`;
  const due = games.filter((game) => isDue(game) && (isElsewhere(game) || (isHidden && game.slow)));
  return due.length + endings.filter((ending) => isElsewhere(ending) || isHidden).length;
}
