import { useLayoutEffect, useRef } from "preact/hooks";
import { call } from "../../lib/backend/api";
import { useInnerScreen } from "../../lib/router/router";
import type { RecordedGame } from "../../lib/wire";
import { listed, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { LinkRow } from "../../ui/LinkRow";
import { Page } from "../../ui/Page";
import { Review } from "./Review";

export interface Upload {
  games: RecordedGame[];
  /** The file's bytes in base 64, so that the server can work out their encoding. */
  file: string;
}

interface Whose {
  game: number;
  player: number;
}

// Not for players: what a game file calls somebody who gave no name. The table calls them "You".
const NO_NAME = "Guest";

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
          <h3>{listed(names.map((name) => (name === NO_NAME ? t("common-you") : name)))}</h3>
          {names.map((name, player) => {
            const count = rounds[player]?.length ?? 0;
            return (
              (count > 0 || rounds.flat().length === 0) && (
                <LinkRow
                  key={player}
                  title={t(name === NO_NAME ? "review-file-as-you" : "review-file-as", { name })}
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

/** A file's games and players, and then the review of one of them. */
export function OpenedFile({ upload, onClose }: { upload: Upload; onClose: () => void }) {
  const { file, games } = upload;
  const chosen = useInnerScreen<Whose>("whose");
  const whose = chosen.shown;
  if (!whose) {
    return (
      <Page title={t("review-file-title")}>
        <WhoseMoves games={games} onPick={chosen.open} />
        <Button label={t("review-file-another")} onClick={onClose} />
      </Page>
    );
  }
  // From the other seat, "You" is taken.
  const rounds = (games[whose.game]?.rounds[whose.player] ?? []).map((round) =>
    round.opponent === NO_NAME ? { ...round, opponent: t("board-opponent") } : round,
  );
  const game = [whose.game, whose.player, file].join();
  return (
    <Review
      key={game}
      game={game}
      rounds={rounds}
      analyse={({ number }, signal) =>
        call("analysis.review_record", { file, ...whose, round: number }, signal)
      }
      back={<Button label={t("review-file-back")} look="outline" onClick={chosen.close} />}
    />
  );
}
