import { useLayoutEffect, useRef } from "preact/hooks";
import { call, useCall } from "../../lib/backend/api";
import { useInnerScreen } from "../../lib/router/router";
import type { RecordedGame } from "../../lib/wire";
import { listed, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { LinkRow } from "../../ui/LinkRow";
import { Page, Problem } from "../../ui/Page";
import { Review } from "./Review";
import { isYou } from "./reviews";

interface Whose {
  game: number;
  player: number;
}

function WhoseMoves({ games, onPick }: { games: RecordedGame[]; onPick: (whose: Whose) => void }) {
  const question = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <>
      <h2 class="whose-moves" tabIndex={-1} ref={question}>
        {t("review-file-whose")}
      </h2>
      {games.map(({ names, rounds }, game) => (
        <section key={game} class="panel">
          <h3>{listed(names.map((name) => t(name)))}</h3>
          {names.map((name, player) => {
            const count = rounds[player]?.length ?? 0;
            return (
              (count > 0 || rounds.flat().length === 0) && (
                <LinkRow
                  key={player}
                  title={t(isYou(name) ? "review-file-as-you" : "review-file-as", { name })}
                  note={t("review-file-rounds", { count })}
                  onClick={() => onPick({ game, player })}
                />
              )
            );
          })}
        </section>
      ))}
    </>
  );
}

/** A file's games and players, and then the review of one of them. `file` is in base 64. */
export function OpenedFile({ file, onClose }: { file: string; onClose: () => void }) {
  const { data: games, error } = useCall("analysis.read_record", { file });
  const chosen = useInnerScreen<Whose>("whose");
  const whose = chosen.shown;
  if (error) return <Problem title={t("review-failed")} message={error} canRetry />;
  if (!games) return null;
  if (!whose) {
    return (
      <Page title={t("review-file-title")}>
        <WhoseMoves games={games} onPick={chosen.open} />
        <Button label={t("review-file-another")} onClick={onClose} />
      </Page>
    );
  }
  const game = [whose.game, whose.player, file].join();
  return (
    <Review
      key={game}
      game={game}
      rounds={games[whose.game]?.rounds[whose.player] ?? []}
      analyse={({ number }, signal) =>
        call("analysis.review_record", { file, ...whose, round: number }, signal)
      }
      back={<Button label={t("review-file-back")} look="outline" onClick={chosen.close} />}
    />
  );
}
