import { useEffect, useState } from "preact/hooks";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { call } from "../../lib/backend/api";
import { when } from "../../lib/days";
import { listed, plural } from "../../lib/text";
import { useAttempt } from "../../lib/useAttempt";
import type { GamePage, PastGame } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Face } from "../../ui/Face";
import { Mat } from "../../ui/Mat";

function outcome(game: PastGame): string {
  const { won, resigned, stoodIn, scores, gamesWon, day } = game;
  if (resigned) return "Lost: you resigned";
  if (won && day && scores[0] === scores[1]) return `Level at ${scores[0]}`;
  const score = gamesWon ? `${plural(gamesWon[0], "game")} to ${gamesWon[1]}` : scores.join(" to ");
  if (stoodIn && won !== null) return `Not counted, ${score}`;
  if (won && game.isByResignation) return "Won: they resigned";
  return `${won === null ? "Unfinished" : won ? "Won" : "Lost"}, ${score}`;
}

function Game({ game }: { game: PastGame }) {
  const { others } = game;
  const facts = [
    game.rules,
    game.practice && "practice",
    game.hasOtherCopy && "also played on another device",
    game.stoodIn && "the computer moved for you",
  ];
  return (
    <Mat
      picture={
        others.length > 1 ? (
          <FormatDiagram format="round_robin" players={others.length + 1} />
        ) : (
          <Face bot={game.level} name={others[0]} />
        )
      }
      title={<span class={game.won && !game.stoodIn ? "game-won" : ""}>{outcome(game)}</span>}
      note={
        <>
          {[`With ${listed(others)}`, ...facts].filter(Boolean).join(" · ")} <br />
          {when(game.playedAt)}
        </>
      }
      href={`/review/${game.id}`}
    />
  );
}

/** The guest's games, newest first, a page at a time. */
export function PastGames() {
  const [shown, setShown] = useState<GamePage>();
  const { attempt, isBusy, error } = useAttempt();
  const showMore = () =>
    attempt(async () => {
      const page = await call("progress.games", { before: shown?.next });
      setShown({ ...page, games: [...(shown?.games ?? []), ...page.games] });
    });
  useEffect(() => void showMore(), []);
  return (
    <>
      <div class="mats past-games">
        {shown?.games.map((game) => (
          <Game key={game.id} game={game} />
        ))}
        {shown?.games.length === 0 && (
          <Mat
            picture={<SmallHand cards={["AH", "2H", "3H"]} />}
            title="Play your first game"
            note="After its first round it appears here, with the coach’s review."
            href="/play"
          />
        )}
      </div>
      <Alert text={error} />
      {(shown?.next || error) && (
        <Button
          label={shown ? "Show older games" : "Try again"}
          look="outline"
          aria-busy={isBusy}
          onClick={showMore}
        />
      )}
    </>
  );
}
