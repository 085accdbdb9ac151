import { QUICK_TARGET, quickGame, useLadder, useNewGame } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { Face } from "../../ui/Face";
import { Mat } from "../../ui/Mat";

export function QuickGame() {
  const [{ level }] = useNewGame();
  const name = useLadder().opponent(level)?.name ?? "the computer";
  const { open, busy, error } = useNewTable("tables.open");
  return (
    <Mat
      picture={<Face bot={level} />}
      title="Quick game"
      note={`First to ${QUICK_TARGET}, against ${name}. About five minutes.`}
      foot={error && <span role="alert">{error}</span>}
      onClick={() => busy || open(quickGame(level))}
    />
  );
}
