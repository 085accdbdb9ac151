import { useEffect, useState } from "preact/hooks";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { shownName } from "../../features/invitations/names";
import { call } from "../../lib/backend/api";
import { when } from "../../lib/days";
import { useAttempt } from "../../lib/useAttempt";
import type { GamePage, PastGame } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Mat, Shelf } from "../../ui/Mat";

function resultOf(game: PastGame): string {
  const { won, resigned, stoodIn, scores, gamesWon } = game;
  const [own, theirs] = gamesWon ?? scores;
  if (game.forfeit) return t("progress-forfeit", { you: resigned, how: game.forfeit });
  if (resigned) return t("progress-you-resigned");
  const isTie = won && own === theirs && !game.isByResignation && game.others.length === 1;
  if (isTie && !gamesWon) return t("progress-tie", { own, theirs });
  const outcome = won === null ? "unfinished" : stoodIn ? "uncounted" : won ? "won" : "lost";
  if (outcome === "won" && game.isByResignation) return t("progress-they-resigned");
  return t(gamesWon ? "progress-by-games" : "progress-by-points", { outcome, own, theirs });
}

function Game({ game }: { game: PastGame }) {
  const others = game.others.map(shownName);
  const labels = [
    t("progress-with", { names: others }),
    t(game.rules),
    game.practice && t("progress-practice"),
    game.hasOtherCopy && t("progress-other-copy"),
    game.stoodIn && t("progress-played-for-you"),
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
      title={<span class={game.won && !game.stoodIn ? "game-won" : ""}>{resultOf(game)}</span>}
      note={
        <>
          {labels.filter(Boolean).join(" · ")} <br />
          {when(game.playedAt)}
        </>
      }
      href={`/review/${game.id}`}
    />
  );
}

/** The guest's games, newest first, a page at a time. */
export function usePastGames() {
  const [shown, setShown] = useState<GamePage>();
  const { attempt, isBusy, error } = useAttempt();
  const showMore = () =>
    attempt(async () => {
      const page = await call("progress.games", { before: shown?.next });
      setShown({ ...page, games: [...(shown?.games ?? []), ...page.games] });
    });
  useEffect(() => void showMore(), []);
  return { shown, showMore, isBusy, error };
}

export function PastGames({ shown, showMore, isBusy, error }: ReturnType<typeof usePastGames>) {
  return (
    <Shelf title={t("progress-games")}>
      <div class="mats past-games">
        {shown?.games.map((game) => (
          <Game key={game.id} game={game} />
        ))}
      </div>
      <Alert text={error} />
      {(shown?.next || error) && (
        <Button
          label={t(shown ? "progress-older-games" : "common-try-again")}
          look="outline"
          aria-busy={isBusy}
          onClick={showMore}
        />
      )}
    </Shelf>
  );
}
