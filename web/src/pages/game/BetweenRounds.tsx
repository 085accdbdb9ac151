import { type Saying, say, t } from "../../lib/words";
import { Onward } from "../../table/Onward";
import { Button } from "../../ui/Button";
import { dealsAwaitingMe, nameAt, type Snapshot } from "./connection/snapshot";
import { verdict } from "./game-over/GameOver";
import { Leaving } from "./slow/Leaving";

/** In characters: what fits a phone's button. */
const LONGEST_LABEL = 26;

interface Props {
  table: Snapshot;
  onReady: () => void;
  onResult: () => void;
}

/** In a round robin, the next deal may be against somebody new. */
function newOpponent(table: Snapshot): string | null {
  const { board, you, standings } = table;
  const next = dealsAwaitingMe(table)[0]?.players.find((seat) => seat !== you);
  const isNewGame =
    standings.length > 0 &&
    next !== undefined &&
    (board?.scene.watching || !board?.players.includes(next));
  return isNewGame ? nameAt(table, next) : null;
}

/** In a round robin, who won the game that has just ended. */
function gameNews(table: Snapshot): Saying[] {
  const { sides, columns } = table.sheet;
  const side = columns.findLast((each) => each.winner !== null)?.winner;
  const winner = table.standings.length ? sides[side ?? -1]?.[0] : undefined;
  if (winner === undefined) return [];
  if (winner === table.you) return [say("game-you-won-that")];
  return [say("game-they-won-that", { name: nameAt(table, winner) })];
}

/** The review of the round on show, and the way on from it. */
export function AfterRound(props: { table: Snapshot; label: string; onNext: () => void }) {
  const { board, code, isSecret } = props.table;
  return (
    <>
      {board?.scene.result && !board.scene.watching && !isSecret && (
        <Button label={t("game-review-round")} href={`/review/${code}?round=${board.number}`} />
      )}
      <Onward key={board?.number} label={props.label} onClick={props.onNext} />
    </>
  );
}

/** What stands in for the table's buttons while there is no move to make. */
export function BetweenRounds({ table, onReady, onResult }: Props) {
  const isOver = table.status === "over";
  const { board } = table;
  if (isOver) {
    const said = verdict(table);
    return (
      <Onward
        label={said.length > LONGEST_LABEL ? t("game-see-who-won") : said}
        onClick={onResult}
      />
    );
  }
  if (dealsAwaitingMe(table).length) {
    // A slow game's page answers by itself.
    if (table.slow) return <span>{t("game-shuffling")}</span>;
    const name = newOpponent(table);
    if (name) return <Onward label={t("game-next-opponent", { name })} onClick={onReady} />;
    const label = t(table.series?.kind === "duplicate" ? "duplicate-next-deal" : "game-next-round");
    return <AfterRound table={table} label={label} onNext={onReady} />;
  }
  const me = table.seats[table.you ?? -1];
  if (me?.resigned)
    return <span>{t(me.forfeited ? "game-timed-out-watching" : "game-resigned-watching")}</span>;
  if (board && !board.scene.result) {
    const sitsOut = table.you !== null && board.scene.watching && table.format !== "partnership";
    return <span>{t(sitsOut ? "game-sitting-out" : "game-watching")}</span>;
  }
  const awaited = [...new Set(table.nextDeals.flatMap((deal) => deal.awaited))];
  const names = awaited.map((seat) => nameAt(table, seat));
  const waiting = names.length
    ? say("game-waiting-for", { names })
    : say("game-waiting-for-others");
  if (!table.slow || !me) return <span role="status">{t([...gameNews(table), waiting])}</span>;
  return (
    <>
      <span role="status" class="leaving-words">
        {t([...gameNews(table), waiting, say("game-may-leave")])}
      </span>
      <Leaving table={table} awaited={awaited} />
    </>
  );
}
