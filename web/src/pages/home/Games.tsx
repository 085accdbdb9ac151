import { backend } from "#backend";
import { CardAnswers } from "../../features/card-answers/CardAnswers";
import { useInbox } from "../../features/inbox/inbox";
import { useCall } from "../../lib/backend/api";
import { loadedLater } from "../../lib/router/loadedLater";
import { visitedTables } from "../../lib/storage";
import { useHasLasted } from "../../lib/timing";
import type { OpenTable } from "../../lib/wire";
import { t } from "../../lib/words";
import type { ClubsProps } from "./Clubs";
import { Continue, wordsFor } from "./Continue";
import type { InboxProps } from "./Inbox";

const Plainly = ({ games }: { games: OpenTable[] }) => (
  <Continue tables={games} describe={wordsFor} />
);
const Inbox = loadedLater<InboxProps>(async () => (await import("./Inbox")).Inbox, Plainly);
const Clubs = loadedLater<ClubsProps>(async () => (await import("./Clubs")).Clubs);

/** The player's clubs and games, but for a daily deal that the page shows itself. */
export function Games({ butForDay }: { butForDay?: string }) {
  const { list, readAt, hasFailed } = useInbox();
  const { data, error } = useCall("tables.unfinished", backend.isShared ? null : {});
  const { data: clubs = [] } = useCall("online.home", list?.hasClub ? {} : null, readAt);
  const isListed = ({ id, day }: OpenTable) =>
    day !== butForDay && !clubs.some((club) => club.place?.code === id);
  // The static site takes seconds to start, in which a game would seem to be lost.
  if (
    useHasLasted("asking", 400) &&
    !(list || data || hasFailed || error) &&
    visitedTables().length
  ) {
    return (
      <p class="mat-plain" role="status">
        {t("home-looking")}
      </p>
    );
  }
  if (!list) return <Plainly games={data?.filter(isListed) ?? []} />;
  const { endings, player } = list;
  const games = list.games.filter(isListed);
  const hasPeople = endings.length > 0 || games.some((game) => game.state !== "computer");
  return (
    <>
      {clubs.length > 0 && <Clubs clubs={clubs} games={list.games} />}
      {hasPeople ? (
        <Inbox games={games} endings={endings} readAt={readAt} />
      ) : (
        <Plainly games={games} />
      )}
      {player && <CardAnswers key={player} />}
    </>
  );
}
