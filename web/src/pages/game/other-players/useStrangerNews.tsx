import { useEffect, useRef } from "preact/hooks";
import { here, navigate } from "../../../lib/router/router";
import { useHasLasted } from "../../../lib/timing";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { isInTournament, type Snapshot, shortNameAt } from "../connection/snapshot";
import type { Send } from "../connection/useTable";
import { isLiveAndPaired, MOVES_MISSED, patienceAt, waitedFor } from "./absence";
import { NotCome } from "./NotCome";
import { Notice } from "./Notice";
import { WalkedOff } from "./WalkedOff";

const WARNING_SECONDS = 45;

const useHasWaited = (turn: string | false, seconds: number) =>
  useHasLasted(turn, seconds * 1000) && !!turn;

/** Closes a table that was never dealt at, and then looks for somebody else. */
function useLookAgain({ code, board }: Snapshot, send: Send) {
  const isWanted = useRef(false);
  if (board) isWanted.current = false;
  // Leaving hangs up, so it waits until the closed table has taken the game off the page.
  useEffect(
    () => () => {
      if (isWanted.current && here().path === `/t/${code}`) navigate("/anyone", { replace: true });
    },
    [],
  );
  return () => {
    isWanted.current = true;
    send({ type: "close" });
  };
}

/** In a live game with a stranger, or a tournament's: that either of them has walked off, or is about to. */
export function useStrangerNews(table: Snapshot, send: Send) {
  const { board, seats, you } = table;
  const seat = you ? 0 : 1;
  const [me, other] = [seats[you ?? -1], seats[seat]];
  const awaited = isLiveAndPaired(table) ? waitedFor(table) : [];
  const turnOf = (whose: number) => awaited.includes(whose) && String(board?.ply);
  const [mine, theirs] = [turnOf(you ?? -1), turnOf(seat)];
  const { idle, away, late } = patienceAt(table);
  const hasWaited = useHasWaited(theirs, board ? idle : late);
  const isGone = useHasWaited(!other?.here && !!(theirs || other?.missed) && "away", away);
  const isDawdling = useHasWaited(mine, idle - WARNING_SECONDS);
  const lookAgain = useLookAgain(table, send);
  if (!me || !other || !isLiveAndPaired(table)) return null;

  const name = shortNameAt(table, seat, 12);
  if (!board && isInTournament(table))
    return hasWaited ? <NotCome table={table} seat={seat} send={send} /> : null;
  if (!board) {
    return hasWaited ? (
      <Notice words={t("company-never-came", { name })}>
        <Button label={t("company-look-again")} look="primary" onClick={lookAgain} />
      </Notice>
    ) : null;
  }
  if (hasWaited || isGone || other.missed >= MOVES_MISSED)
    return <WalkedOff table={table} seat={seat} send={send} />;
  if (me.missed >= MOVES_MISSED)
    return <Notice words={t("company-may-lose-now", { name })} isTrouble />;
  if (me.missed) return <Notice words={t("company-may-lose-next", { name })} isTrouble />;
  return isDawdling ? <Notice words={t("company-may-lose-soon", { name })} isTrouble /> : null;
}
