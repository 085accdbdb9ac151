import { Onward } from "../../table/Onward";
import { Button } from "../../ui/Button";
import { dealsAwaitingMe, nameAt, type Snapshot, sideName } from "./connection/snapshot";
import { verdict } from "./game-over/GameOver";

/** In characters: what fits a phone's button. */
const LONGEST_LABEL = 26;

interface Props {
  table: Snapshot;
  onReady: () => void;
  onResult: () => void;
}

/** In a round robin, the next deal may be against somebody new. */
function onwardLabel(table: Snapshot): string {
  const { board, you, standings } = table;
  const next = dealsAwaitingMe(table)[0]?.players.find((seat) => seat !== you);
  const isNewGame =
    standings.length > 0 &&
    next !== undefined &&
    (board?.scene.watching || !board?.players.includes(next));
  return isNewGame ? `Next: play ${nameAt(table, next)}` : "Next round";
}

/** What stands in for the table's buttons while there is no move to make. */
export function BetweenRounds({ table, onReady, onResult }: Props) {
  const isOver = table.status === "over";
  const { board } = table;
  const review = board?.scene.result &&
    !board.scene.watching &&
    onwardLabel(table) === "Next round" && (
      <Button label="Review" href={`/review/${table.code}?round=${board.number}`} />
    );
  if (isOver) {
    const said = verdict(table);
    return (
      <Onward
        label={said.length > LONGEST_LABEL ? "See who won the game" : said}
        onClick={onResult}
      />
    );
  }
  if (dealsAwaitingMe(table).length) {
    return (
      <>
        {review}
        <Onward label={onwardLabel(table)} onClick={onReady} />
      </>
    );
  }
  if (table.seats[table.you ?? -1]?.resigned) return <span>You resigned, and are watching.</span>;
  if (board && !board.scene.result) {
    const sitsOut = table.you !== null && board.scene.watching && table.format !== "partnership";
    return (
      <span>{sitsOut ? "You sit this one out, and watch." : "You are watching this round."}</span>
    );
  }
  const gameWinner = table.standings.length
    ? table.sheet.columns.findLast((each) => each.winner !== null)?.winner
    : null;
  const news =
    gameWinner == null
      ? ""
      : `${sideName(table, table.sheet.sides[gameWinner] ?? [])} won that game. `;
  const awaited = [...new Set(table.nextDeals.flatMap((deal) => deal.awaited))];
  return (
    <span role="status">
      {news}Waiting for {awaited.length ? sideName(table, awaited) : "the others to finish"}…
    </span>
  );
}
