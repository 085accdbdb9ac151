import { useState } from "preact/hooks";
import { listed, plural, verbatim } from "../../../lib/text";
import { Button } from "../../../ui/Button";
import { isAway, type Snapshot, shortNameAt } from "../connection/snapshot";
import type { Connection } from "../connection/useTable";
import { lineOf } from "../score-sheet/netted";
import { Company } from "./Company";
import { NetResult } from "./NetResult";
import { Notice } from "./Notice";
import { useTold } from "./told";
import { useHoldUp } from "./useHoldUp";
import { WayToPlay } from "./WayToPlay";

const WHY_WATCHING = {
  "": "Every seat is taken, so you are watching.",
  invited: "The last seat went before you sat down.",
  seated: "You were removed, and your seat is now taken.",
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
  const slow = useHoldUp(table);
  const me = seats[you ?? -1];
  const name = (seat: number) => verbatim(shortNameAt(table, seat, 12));

  // During play, the table's own prompt shows a refusal.
  const hasPrompt = board && (board.scene.result?.kind ?? "draw") === "draw";
  const trouble = cut ?? (!hasPrompt && notice);
  if (trouble) return <Notice words={trouble} isTrouble />;

  const isPlaying = table.status === "playing";
  if (isPlaying && me && !me.resigned && hasLostResignation && !dismissed) {
    const words = "Your resignation was never sent, so the game goes on.";
    return <Notice words={words} isTrouble onDismiss={dismiss} />;
  }
  if (isPlaying && me?.stoodIn && !me.resigned) {
    return (
      <Notice words="The computer is playing for you.">
        <Button label="I’m back" onClick={() => send({ type: "back" })} />
      </Notice>
    );
  }
  if (me && !me.resigned && me.standInMoves > told.standInMoves) {
    const moves = plural(me.standInMoves - told.standInMoves, "move");
    return (
      <Notice
        words={`While you were away, the computer made ${moves} for you. This game won’t count in your results.`}
        onDismiss={() => noteTold({ standInMoves: me.standInMoves })}
      />
    );
  }
  if (me && !me.resigned && me.clockMoves > told.clockMoves) {
    const moves = plural(me.clockMoves - told.clockMoves, "move");
    const cost = isPlaying
      ? " If it makes half of your moves, this game won’t count."
      : me.playedByClock
        ? " This game doesn’t count in your results."
        : "";
    return (
      <Notice
        words={`Time ran out, so the computer made ${moves} for you.${cost}`}
        onDismiss={() => noteTold({ clockMoves: me.clockMoves })}
      />
    );
  }
  if (isPlaying && me && !me.resigned && slow !== undefined) {
    const standIn = () => send({ type: "stand_in", seat: slow });
    const state = !isAway(seats[slow]) ? "is taking a while" : board ? "is away" : "isn’t here yet";
    return (
      <Notice words={`${name(slow)} ${state}. Wait, or:`}>
        <Button label="Let the computer stand in" onClick={standIn} />
      </Notice>
    );
  }
  if (!me && isPlaying && !dismissed) {
    return (
      <Notice words={WHY_WATCHING[told.place]} onDismiss={dismiss}>
        <WayToPlay hadNoSeat={told.place !== ""} />
      </Notice>
    );
  }
  const resigned = [...seats.keys()].filter((seat) => seats[seat]?.resigned);
  const untold = resigned.filter((seat) => seat !== you && !told.resigned.includes(seat));
  if (isPlaying && untold.length) {
    return (
      <Notice
        words={`${listed(untold.map(name))} resigned, and cannot win. The computer plays on in their place.`}
        onDismiss={() => noteTold({ resigned })}
      />
    );
  }
  const { rematch } = table;
  const isInvited = me && !table.solo && (!me.resigned || seats.length === 2);
  if (rematch && isInvited && rematch !== told.rematch) {
    return (
      <Notice words="A rematch is waiting for you." onDismiss={() => noteTold({ rematch })}>
        <Button label="Join" look="primary" href={`/t/${rematch}`} />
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
      {notice}
      {table.format === "partnership" && board?.scene.result ? (
        <NetResult table={table} line={lineOf(table, board.number)} />
      ) : (
        <Company table={table} />
      )}
    </div>
  );
}
