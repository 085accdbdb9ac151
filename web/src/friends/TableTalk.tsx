import { useState } from "preact/hooks";
import { isAutomatic, isAway, nameAt, type Picture } from "../game/picture";
import type { Send } from "../game/useTable";
import { useHasLasted } from "../ui/timing";

const PHRASE_DURATION = 4000;
/** A reload or a patchy signal should not look like leaving. */
const GRACE_IN_PLAY = 3000;
/** Nor should reading a review between rounds. */
const GRACE_BETWEEN_ROUNDS = 45_000;
/** The server allows a stand-in for somebody connected after this many seconds, or the clock's. */
const IDLE_SECONDS = 120;

function Offer({ words, children }: { words: string; children: preact.ComponentChildren }) {
  return (
    <div class="toast paper row" role="status">
      <bdi>{words}</bdi>
      {children}
    </div>
  );
}

/** The person who is keeping this browser waiting for too long, if anybody is. */
function useHoldUp(table: Picture): number | undefined {
  const { board } = table;
  const onTurn = board && !board.scene.result ? [board.players[board.scene.turn]] : [];
  const notReady = table.nextDeals.flatMap((deal) => deal.awaited);
  const awaited = (onTurn.length ? onTurn : notReady).filter(
    (seat) => seat !== table.you && !isAutomatic(table.seats[seat]),
  );
  const elsewhere = onTurn.length ? [] : table.inPlay.flat();
  const absent = [...awaited, ...elsewhere].find((seat) => isAway(table.seats[seat]));
  const isGone = useHasLasted(
    absent,
    onTurn.length || !board ? GRACE_IN_PLAY : GRACE_BETWEEN_ROUNDS,
  );
  const patience = Math.min(table.clock ?? IDLE_SECONDS, IDLE_SECONDS) + 2;
  const isIdle = useHasLasted(`${awaited[0]} ${board?.ply}`, patience * 1000);
  if (isGone && absent !== undefined) return absent;
  return isIdle ? awaited[0] : undefined;
}

/** Passing news of the other people: what they say, that they have gone, or want a rematch. */
export function TableTalk({ table, send }: { table: Picture; send: Send }) {
  const [said, speaker = 0, words] = table.phrase ?? [];
  const [saidBeforeArriving] = useState(said);
  const isStale = useHasLasted(said, PHRASE_DURATION) || said === saidBeforeArriving;
  const slow = useHoldUp(table);
  const button = (label: string, message: Parameters<Send>[0]) => (
    <button type="button" class="button" onClick={() => send(message)}>
      {label}
    </button>
  );

  if (!isStale) {
    return (
      <p class="toast paper" role="status">
        <bdi>{nameAt(table, speaker)}</bdi>: “{words}”
      </p>
    );
  }
  if (table.you === null) return null;
  if (table.rematch && !table.solo) {
    return (
      <Offer words="A rematch is waiting for you.">
        <a class="button primary" href={`/t/${table.rematch}`}>
          Join
        </a>
      </Offer>
    );
  }
  if (table.status !== "playing") return null;
  if (table.seats[table.you]?.stoodIn) {
    return <Offer words="A bot is playing for you.">{button("I’m back", { type: "back" })}</Offer>;
  }
  if (slow === undefined) return null;
  const state = !isAway(table.seats[slow])
    ? "is taking a while"
    : table.board
      ? "is away"
      : "has not joined yet";
  return (
    <Offer words={`${nameAt(table, slow)} ${state}. You can wait, or:`}>
      {button("Let a bot stand in", { type: "stand_in", seat: slow })}
    </Offer>
  );
}
