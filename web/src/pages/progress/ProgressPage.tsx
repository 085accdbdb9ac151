import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { useMarked } from "../../features/rating/marks";
import { useLadder } from "../../features/start-game/ladder";
import { useCall } from "../../lib/backend/api";
import { useToday } from "../../lib/days";
import type { ResultsAgainst } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Shelf } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { Leaks } from "./Leaks";
import { PastGames } from "./PastGames";
import { Rating } from "./Rating";
import "./history.css";

function Results({ results }: { results: ResultsAgainst[] }) {
  const { ladder } = useLadder();
  return (
    <ul class="mat-plain results" aria-label="Results by opponent">
      {[...ladder, { bot: null, name: "Friends" }].map(({ bot, name }) => {
        const result = results.find((each) => each.level === bot);
        return (
          <li key={bot} class={result ? "" : "unplayed"}>
            {bot ? <Face bot={bot} /> : <FormatDiagram format="round_robin" players={3} />}
            <b>{name}</b> {result ? `${result.won} of ${result.won + result.lost}` : "–"}
          </li>
        );
      })}
    </ul>
  );
}

export function ProgressPage() {
  const { data, error } = useCall("progress.results", {});
  const skill = useMarked("progress.skill", useToday());
  return (
    <Page title="Your progress" lead="How well you play, and what to work on next." felt>
      <Alert text={error ?? skill.error} />
      <div class="history-shelves">
        {skill.data && (
          <div class="stack">
            <Shelf title="Your rating">
              <Rating skill={skill.data} gamesLeft={skill.gamesLeft} />
            </Shelf>
            {skill.data.leaks.length > 0 && <Leaks skill={skill.data} />}
          </div>
        )}
        <div class="stack" hidden={!skill.data && !skill.error}>
          {data && data.length > 0 && (
            <Shelf title="Games won">
              <Results results={data} />
            </Shelf>
          )}
          <Shelf title="Games">
            <PastGames />
          </Shelf>
        </div>
      </div>
      <div class="row fill">
        <Button label="Open a game record" look="outline" href="/review" />
        <Button label="Back up, or change device" look="outline" href="/device" />
      </div>
    </Page>
  );
}
