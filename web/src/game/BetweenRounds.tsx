import { Onward } from "../table/Onward";
import { verdict } from "./GameOver";
import { dealsAwaitingMe, type Picture, sideName } from "./picture";

interface Props {
  id: string;
  table: Picture;
  onReady: () => void;
  onResult: () => void;
}

/** What stands in for the table's buttons while there is no move to make. */
export function BetweenRounds({ id, table, onReady, onResult }: Props) {
  const isOver = table.status === "over";
  const { board } = table;
  const review = board?.scene.result && !board.scene.watching && (
    <a class="button" href={`/review/${id}?round=${board.number}`}>
      Review
    </a>
  );
  if (isOver) return <Onward label={verdict(table)} onClick={onResult} />;
  if (dealsAwaitingMe(table).length) {
    return (
      <>
        {review}
        <Onward label="Next round" onClick={onReady} />
      </>
    );
  }
  if (!table.board?.scene.result && table.board) return <span>You are watching this round.</span>;
  const awaited = [...new Set(table.nextDeals.flatMap((deal) => deal.awaited))];
  return (
    <span role="status">
      Waiting for {awaited.length ? sideName(table, awaited) : "the others to finish"}…
    </span>
  );
}
