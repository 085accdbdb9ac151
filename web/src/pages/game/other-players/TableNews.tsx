import { useEffect, useState } from "preact/hooks";
import { say, t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { ClubLine } from "../club/ClubLine";
import { nextGame } from "../club/words";
import { type Snapshot, shortNameAt } from "../connection/snapshot";
import type { Connection } from "../connection/useTable";
import { lineOf } from "../score-sheet/netted";
import { isInGame, isLiveAndPaired, isPlayingOn, outOfTime, playedFor } from "./absence";
import { BeforeLeaving } from "./BeforeLeaving";
import { Company } from "./Company";
import { HeldUp } from "./HeldUp";
import { NetResult } from "./NetResult";
import { Notice } from "./Notice";
import { OutOfTime } from "./OutOfTime";
import { useTold } from "./told";
import { useHoldUp } from "./useHoldUp";
import { useStrangerNews } from "./useStrangerNews";
import { WayToPlay } from "./WayToPlay";

const WHY_WATCHING = {
  "": say("company-watching"),
  invited: say("company-watching-late"),
  seated: say("company-watching-removed"),
};

interface Props {
  table: Snapshot;
  connection: Connection;
}

/** The one thing that this player most needs to be told, if there is one. */
function useNotice({ table, connection }: Props) {
  const { send, cut, notice, hasLostResignation } = connection;
  const { board, seats, you } = table;
  const [told, noteTold] = useTold(table.code);
  const [dismissed, setDismissed] = useState(false);
  const dismiss = () => setDismissed(true);
  const holdingUp = useHoldUp(table);
  const strangerNews = useStrangerNews(table, send);
  const [absentee] = playedFor(table);
  const [knownAbsentee, knowAbsentee] = useState<number>();
  useEffect(() => knowAbsentee(undefined), [absentee]);
  const me = seats[you ?? -1];
  const name = (seat: number) => shortNameAt(table, seat, 12);

  // During play, the table's own prompt shows a refusal.
  const hasPrompt = board && (board.scene.result?.kind ?? "draw") === "draw";
  const trouble = cut ?? (!hasPrompt && notice);
  if (trouble) return <Notice words={t(trouble)} isTrouble />;

  const isPlaying = table.status === "playing";
  if (isPlaying && me && !me.resigned && hasLostResignation && !dismissed) {
    return <Notice words={t("company-resignation-lost")} isTrouble onDismiss={dismiss} />;
  }
  if (strangerNews) return strangerNews;
  const overdue = outOfTime(table);
  const late = overdue.find((seat) => seat === you) ?? overdue[0];
  if (late !== undefined) return <OutOfTime key={late} table={table} seat={late} send={send} />;
  if (isPlaying && me?.stoodIn && !me.resigned) {
    return (
      <Notice words={t("company-playing-for-you")}>
        <Button label={t("company-back")} onClick={() => send({ type: "back" })} />
      </Notice>
    );
  }
  if (me && !me.resigned && me.standInMoves > told.standInMoves) {
    const moves = me.standInMoves - told.standInMoves;
    return (
      <Notice
        words={t([say("company-moved-while-away", { moves }), say("company-will-not-count")])}
        onDismiss={() => noteTold({ standInMoves: me.standInMoves })}
      />
    );
  }
  if (me && !me.resigned && me.clockMoves > told.clockMoves) {
    const moves = me.clockMoves - told.clockMoves;
    const cost = isPlaying
      ? [say("company-may-not-count")]
      : me.playedByClock
        ? [say("company-does-not-count")]
        : [];
    return (
      <Notice
        words={t([say("company-moved-by-clock", { moves }), ...cost])}
        onDismiss={() => noteTold({ clockMoves: me.clockMoves })}
      />
    );
  }
  if (isInGame(table) && table.slow && told.wasLive) {
    return <Notice words={t("company-now-slow")} onDismiss={() => noteTold({ wasLive: false })} />;
  }
  if (holdingUp !== undefined) {
    return <HeldUp key={holdingUp} table={table} seat={holdingUp} send={send} />;
  }
  if (isInGame(table) && absentee !== undefined && absentee !== knownAbsentee) {
    return (
      <Notice
        words={t("company-playing-for", { name: name(absentee) })}
        onDismiss={() => knowAbsentee(absentee)}
      >
        <Button
          label={t("company-call-off")}
          onClick={() => send({ type: "call_off", seat: absentee })}
        />
      </Notice>
    );
  }
  if (!me && isPlaying && !dismissed) {
    return (
      <Notice words={t(WHY_WATCHING[told.place])} onDismiss={dismiss}>
        <WayToPlay hadNoSeat={told.place !== ""} />
      </Notice>
    );
  }
  const resigned = [...seats.keys()].filter((seat) => seats[seat]?.resigned);
  const untold = resigned.filter((seat) => seat !== you && !told.resigned.includes(seat));
  if (isPlaying && untold.length) {
    const putOut = untold.filter((seat) => seats[seat]?.forfeited);
    const news = putOut.length ? putOut : untold;
    const names = news.map(name);
    const why = say(table.slow ? "company-were-put-out" : "company-left-watched", { names });
    const words = isPlayingOn(table)
      ? t("company-playing-on")
      : t(putOut.length ? why : say("company-have-resigned", { names }));
    const note = () => noteTold({ resigned: [...told.resigned, ...news] });
    return <Notice words={words} onDismiss={note} />;
  }
  const next = nextGame(table);
  if (next) {
    return (
      <Notice words={t("online-next-ready")}>
        <Button label={t("online-play")} look="primary" href={next.href} />
      </Notice>
    );
  }
  const { rematch } = table;
  const isInvited = me && !table.solo && (!me.resigned || seats.length === 2);
  if (rematch && isInvited && rematch !== told.rematch) {
    return (
      <Notice words={t("company-rematch")} onDismiss={() => noteTold({ rematch })}>
        <Button label={t("company-join")} look="primary" href={`/t/${rematch}?accept`} />
      </Notice>
    );
  }
  return null;
}

/** What stands between the bar and the felt: any news, and the rest of a larger table. */
export function TableNews(props: Props) {
  const { table } = props;
  const { board } = table;
  const notice = useNotice(props);
  return (
    <div class="table-news">
      {table.inClub && <ClubLine table={table} inClub={table.inClub} />}
      {notice}
      {board && isLiveAndPaired(table) && <BeforeLeaving table={table} />}
      {table.format === "partnership" && board?.scene.result ? (
        <NetResult table={table} line={lineOf(table, board.number)} />
      ) : (
        <Company table={table} />
      )}
    </div>
  );
}
