import { PlayedAt } from "../../../features/rating/PlayedAt";
import {
  QUICK_TARGET,
  quickGame,
  useLadder,
  useNewGame,
} from "../../../features/start-game/ladder";
import { useNewTable } from "../../../features/start-game/useNewTable";
import { useCall } from "../../../lib/backend/api";
import { Alert } from "../../../ui/Alert";
import { Face } from "../../../ui/Face";
import { LinkRow } from "../../../ui/LinkRow";
import type { Snapshot } from "../connection/snapshot";

/** It holds its line while the coach thinks, so that no button moves under a finger. */
export function PlayedLike({ id }: { id: string }) {
  const { data: played, error } = useCall("rating.performance", { code: id });
  return (
    <p class="played-like" role="status">
      {played === undefined && !error && "The coach is marking your moves…"}
      {played === null && "Not rated: too few moves were yours alone."}
      {played && <PlayedAt rating={played.playedLike} />}
    </p>
  );
}

/** A rung up after a win, and a rung down after a loss. */
export function NextOpponent({ table, isWon }: { table: Snapshot; isWon: boolean }) {
  const { ladder } = useLadder();
  const [{ preset, changes }, choose] = useNewGame();
  const { open, busy, error } = useNewTable("tables.open");
  const rung = ladder.findIndex(({ bot }) => table.seats.some((seat) => seat.bot === bot));
  const next = ladder[rung + (isWon ? 1 : -1)];
  if (rung < 0 || !next) return null;
  const play = () => {
    choose({ level: next.bot });
    const isQuick = table.sheet.target === QUICK_TARGET;
    open(isQuick ? quickGame(next.bot) : { opponents: [next.bot], rules: { preset, ...changes } });
  };
  return (
    <div class="next-opponent">
      <LinkRow
        mark={<Face bot={next.bot} />}
        title={`${isWon ? "Next:" : "Or try"} ${next.name}`}
        note={`Rated ${next.rating}. ${next.habit}.`}
        onClick={() => busy || play()}
      />
      <Alert text={error} />
    </div>
  );
}
