import { t } from "../../lib/words";
import { told } from "../../table/narrate";
import type { Names } from "../../table/scene";
import { Words } from "../../ui/Words";
import { type Board, type Snapshot, shortNameAt } from "./connection/snapshot";

/** The round's turns, newest first. */
export function Moves({ table, board }: { table: Snapshot; board: Board }) {
  const names = board.players.map((seat) => shortNameAt(table, seat, 12)) as Names;
  const turns = told(board.scene.moves, names, board.scene.watching).map((words, number) => ({
    words,
    number,
  }));
  // Where the rules close the pile, only the last few moves are known, so numbers would mislead.
  const isWhole = board.scene.moves.length === board.scene.moveCount;
  if (turns.length === 0) return <p class="quiet">{t("table-dealt")}</p>;
  return (
    <ol class={`moves ${isWhole ? "" : "partial"}`} reversed>
      {turns.reverse().map(({ words, number }) => (
        <Words as="li" key={number} said={words} plain />
      ))}
    </ol>
  );
}
