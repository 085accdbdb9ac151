import { useEffect, useState } from "preact/hooks";
import { isAway, nameAt, type Picture } from "../game/picture";
import type { Send } from "../game/useTable";

const PHRASE_DURATION = 4000;
/** A reload or a patchy signal should not look like leaving. */
const ABSENCE_GRACE = 3000;

/** False until `key` has stayed the same for so long. */
function useHasLasted(key: unknown, duration: number): boolean {
  const [lasted, setLasted] = useState<unknown>();
  useEffect(() => {
    setLasted(undefined);
    const timer = setTimeout(() => setLasted(key), duration);
    return () => clearTimeout(timer);
  }, [key, duration]);
  return lasted === key;
}

/** Passing news of the other people: what they say, and that they have gone. */
export function TableTalk({ table, send }: { table: Picture; send: Send }) {
  const [said, speaker = 0, words] = table.phrase ?? [];
  const [saidBeforeArriving] = useState(said);
  const isStale = useHasLasted(said, PHRASE_DURATION) || said === saidBeforeArriving;

  const { board } = table;
  const onTurn = board && !board.scene.result ? [board.players[board.scene.turn]] : [];
  const awaited = [
    ...onTurn,
    ...table.nextDeals.flatMap((deal) => deal.awaited),
    ...(onTurn.length ? [] : table.inPlay.flat()),
  ];
  const missing = awaited.find((seat) => isAway(table.seats[seat]));
  const isGone = useHasLasted(missing, ABSENCE_GRACE) && missing !== undefined;

  if (!isStale) {
    return (
      <p class="toast paper" role="status">
        <bdi>{nameAt(table, speaker)}</bdi>: “{words}”
      </p>
    );
  }
  if (!isGone || table.you === null || table.status !== "playing") return null;
  return (
    <div class="toast paper row" role="status">
      <span>
        <bdi>{nameAt(table, missing)}</bdi> is away. The game will wait.
      </span>
      <button
        type="button"
        class="button"
        onClick={() => send({ type: "stand_in", seat: missing })}
      >
        Let a bot stand in
      </button>
    </div>
  );
}
