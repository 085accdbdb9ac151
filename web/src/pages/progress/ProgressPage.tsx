import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { useSkill } from "../../features/rating/useSkill";
import { useLadder } from "../../features/start-game/ladder";
import { useCall } from "../../lib/backend/api";
import type { ResultsAgainst } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Face } from "../../ui/Face";
import { Mat, Shelf } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { PastGames, usePastGames } from "./PastGames";
import { Rating } from "./Rating";
import { WeakSpots } from "./WeakSpots";
import "./history.css";

function Results({ results }: { results: ResultsAgainst[] }) {
  const played = [...useLadder().ladder, { bot: null, name: t("progress-friends") }].flatMap(
    ({ bot, name }) =>
      results.filter((each) => each.level === bot).map((result) => ({ bot, name, ...result })),
  );
  // One game's result is already in the list of games.
  if (played.reduce((games, { won, lost }) => games + won + lost, 0) < 2) return null;
  return (
    <Shelf title={t("progress-games-won")}>
      <ul class="mat-plain results" aria-label={t("progress-by-opponent")}>
        {played.map(({ bot, name, won, lost }) => (
          <li key={bot}>
            {bot ? <Face bot={bot} /> : <FormatDiagram format="round_robin" players={3} />}
            <b>{name}</b> {t("progress-won-of", { won, played: won + lost })}
          </li>
        ))}
      </ul>
    </Shelf>
  );
}

const FirstGame = () => (
  <Mat
    picture={<SmallHand cards={["AH", "2H", "3H", "7S", "7D", "7C", "9S", "TS", "JS", "QS"]} />}
    title={t("progress-first-game")}
    note={t("progress-first-game-note")}
    call={t("progress-play")}
    href="/play"
  />
);

export function ProgressPage() {
  const results = useCall("progress.results", {});
  const { data: skill, error, gamesLeft } = useSkill();
  const past = usePastGames();
  const isKnown = !!(skill || error) && !!(past.shown || past.error);
  const hasNoGames = past.shown?.games.length === 0;
  // A backup may have brought rated rounds without their games.
  const isNew = hasNoGames && !skill?.rounds;
  return (
    <Page title={t("progress-title")} lead={t("progress-lead")} felt>
      <Alert text={results.error ?? error} />
      {isKnown && isNew && <FirstGame />}
      {isKnown && !isNew && (
        <div class="history-shelves">
          {skill && (
            <div class="stack">
              <Rating skill={skill} gamesLeft={gamesLeft} />
              {skill.leaks.length > 0 && <WeakSpots skill={skill} />}
            </div>
          )}
          {!hasNoGames && (
            <div class="stack">
              <Results results={results.data ?? []} />
              <PastGames {...past} />
            </div>
          )}
        </div>
      )}
      <div class="row fill">
        <Button label={t("progress-open-file")} look="outline" href="/review" />
        <Button label={t("progress-back-up")} look="outline" href="/device" />
      </div>
    </Page>
  );
}
