import { useRedrawEvery } from "../../features/inbox/timeLeft";
import { isChallenge, isDue } from "../../features/inbox/waiting";
import type { InboxEnding, InboxGame } from "../../lib/wire";
import { t } from "../../lib/words";
import { Shelf } from "../../ui/Mat";
import { Challenge } from "./Challenge";
import { Continue, tableMats } from "./Continue";
import { Endings } from "./Endings";
import { gameWords } from "./inboxWords";
import "./inbox.css";

export interface InboxProps {
  games: InboxGame[];
  endings: InboxEnding[];
  readAt: number;
}

const needsPlayer = (game: InboxGame) => isDue(game) || game.state === "overdue";

/** Home's games, for somebody who plays other people. What needs them is never folded away. */
export function Inbox({ games, endings, readAt }: InboxProps) {
  useRedrawEvery(30);
  const describe = (game: InboxGame) => gameWords(game, (Date.now() - readAt) / 1000);
  const challenges = games.filter(isChallenge);
  const tables = games.filter((game) => needsPlayer(game) && !isChallenge(game));
  return (
    <>
      {games.some(needsPlayer) && (
        <Shelf title={t("inbox-waiting-for-you")}>
          <div class="mats waiting-games inbox-due">
            {challenges.map((game) => (
              <Challenge key={game.id} game={game} />
            ))}
            {tableMats(tables, { tables, describe })}
          </div>
        </Shelf>
      )}
      <Endings endings={endings} />
      <Continue tables={games.filter((game) => !needsPlayer(game))} describe={describe} />
    </>
  );
}
