import { useState } from "preact/hooks";
import { api } from "../api";
import { points } from "../coach/advice";
import { LEVELS } from "../lobby/descriptions";
import { useCatalogue } from "../puzzles/catalogue";
import { AnalysisProgress } from "../review/AnalysisProgress";
import { useAnalysis } from "../review/reviews";
import { Alert } from "../ui/Alert";
import { Chart } from "../ui/Chart";
import { LinkRow } from "../ui/LinkRow";
import { Page } from "../ui/Page";
import { listed } from "../ui/text";
import { type Findings, type PastGame, useHistory } from "./games";

const RECENT_ROUNDS = 60;

function Progress({ findings }: { findings: Findings[] }) {
  const themes = useCatalogue().data?.themes;
  const losses = findings.map((each) => each.pointsLost);
  const costs = new Map<string, number>();
  for (const [theme, lost] of findings.flatMap((each) => Object.entries(each.habits))) {
    costs.set(theme, (costs.get(theme) ?? 0) + lost);
  }
  const [worst = "", cost = 0] = [...costs].sort((a, b) => b[1] - a[1])[0] ?? [];
  const habit = themes?.[worst];
  const average = losses.reduce((sum, lost) => sum + lost, 0) / losses.length;
  return (
    <section class="panel stack">
      <h2>Points lost per round</h2>
      {losses.length > 1 && (
        <Chart label="Points lost in each round, oldest first" values={losses} />
      )}
      <p>
        You gave away <b>{points(average)}</b>{" "}
        {losses.length > 1
          ? `a round, over your last ${losses.length} rounds`
          : "in your last round"}
        . Lower is better.
      </p>
      {habit && (
        <LinkRow
          title={`Take the lesson: ${habit.label}`}
          note={`Your most costly habit. ${habit.habit} has cost you ${points(cost)}.`}
          href={`/lessons/${habit.lesson}`}
        />
      )}
    </section>
  );
}

function ByLevel({ games }: { games: PastGame[] }) {
  const counted = games.filter((game) => game.won !== null && !game.practice);
  const rows = [...Object.keys(LEVELS), null]
    .map((level) => ({ level, played: counted.filter((game) => game.level === level) }))
    .filter(({ played }) => played.length);
  if (!rows.length) return null;
  return (
    <section class="panel stack">
      <h2>Results</h2>
      <table class="sheet">
        <thead>
          <tr>
            <th>Against</th>
            <th>Won</th>
            <th>Lost</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ level, played }) => (
            <tr key={level}>
              <th scope="row">{LEVELS[level ?? ""]?.label ?? "Friends and groups"}</th>
              <td>{played.filter((game) => game.won).length}</td>
              <td>{played.filter((game) => !game.won).length}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Analyses the recent rounds that have no findings yet. */
function CatchUp({ games, onProgress }: { games: PastGame[]; onProgress: () => void }) {
  const [waiting] = useState(() =>
    games
      .flatMap(({ id, rounds }) => rounds.toReversed().map((round) => ({ id, ...round })))
      .slice(0, RECENT_ROUNDS)
      .filter((round) => !round.findings),
  );
  const analysis = useAnalysis(
    waiting,
    ({ id, number }, signal) =>
      api(`tables/${id}/review/${number}`, undefined, signal).then(onProgress),
    true,
  );
  return <AnalysisProgress analysis={analysis} />;
}

export function HistoryPage() {
  const [revision, setRevision] = useState(0);
  const { data, error } = useHistory(revision);
  const games = data?.games ?? [];
  const findings = games
    .toReversed()
    .flatMap((game) => game.rounds.flatMap((round) => round.findings ?? []));
  const describe = ({ playedAt, rules, practice }: PastGame) =>
    [
      new Date(playedAt * 1000).toLocaleDateString(undefined, { dateStyle: "medium" }),
      rules,
      practice && "practice",
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <Page title="Your progress" lead="Your past games, and what to work on next.">
      <Alert text={error} />
      {data && <CatchUp games={games} onProgress={() => setRevision((count) => count + 1)} />}
      {findings.length > 0 && <Progress findings={findings.slice(-RECENT_ROUNDS)} />}
      <ByLevel games={games} />
      {data && (
        <section class="panel">
          <h2>Games</h2>
          {games.length === 0 && (
            <LinkRow
              title="Play your first game"
              note="It will appear here, with the coach’s review."
              href="/play"
            />
          )}
          {games.map((game) => (
            <LinkRow
              key={game.id}
              title={`${game.won === null ? "Unfinished" : game.won ? "Won" : "Lost"}, ${game.scores.join(" to ")}, with ${listed(game.others)}`}
              note={describe(game)}
              href={`/review/${game.id}`}
            />
          ))}
        </section>
      )}
      <div class="row fill">
        <a class="button" href="/review">
          Open a game record
        </a>
        <a class="button" href="/device">
          Move to another device
        </a>
      </div>
    </Page>
  );
}
