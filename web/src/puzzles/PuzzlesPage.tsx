import type { Position } from "../coach/advice";
import { useHistory } from "../history/games";
import { useInnerScreen } from "../router";
import { Alert } from "../ui/Alert";
import { Choice } from "../ui/Fields";
import { LinkRow } from "../ui/LinkRow";
import { Page } from "../ui/Page";
import { capital, plural } from "../ui/text";
import { useCatalogue, usePractice } from "./catalogue";
import { Retry } from "./Retry";
import { keyOf } from "./solved";

const DIFFICULTIES = ["", "easy", "medium", "hard"];

export function PuzzlesPage() {
  const { data, error } = useCatalogue();
  const { filter, setFilter, solved, matching, next } = usePractice(data);
  const retry = useInnerScreen<Position[]>("retry");
  const mistakes = (useHistory().data?.games ?? [])
    .flatMap((game) => game.rounds.flatMap((round) => round.findings?.mistakes ?? []))
    .filter((position) => !solved[keyOf(position)]);
  if (retry.shown) return <Retry mistakes={retry.shown} onDone={retry.close} />;
  const themes = { "": { label: "A mix of everything" }, ...data?.themes };
  return (
    <Page title="Puzzles" lead="One position, and one clearly best move. Can you find it?">
      <Alert text={error} />
      {data && (
        <>
          <div class="panel">
            <LinkRow
              title="Today’s puzzle"
              note="The same one for everybody."
              mark={new Date().getDate()}
              done={solved[data.daily]}
              href={`/puzzles/${data.daily}`}
            />
            {mistakes.length ? (
              <LinkRow
                title="Your own mistakes"
                note={`${plural(mistakes.length, "position")} from your games.`}
                mark={mistakes.length}
                onClick={() => retry.open(mistakes)}
              />
            ) : (
              <LinkRow
                title="Your own mistakes"
                note="Review your games, and any mistakes come back here."
                mark={0}
                href="/history"
              />
            )}
          </div>
          <div class="panel stack">
            <Choice
              legend="Practise by theme"
              options={DIFFICULTIES.map((value) => ({ value, label: capital(value || "all") }))}
              value={filter.difficulty}
              onChange={(difficulty) => setFilter({ difficulty })}
            />
            <div>
              {Object.entries(themes).map(([theme, { label }]) => {
                const ids = matching(theme);
                const done = ids.filter((id) => solved[id]).length;
                return (
                  ids.length > 0 && (
                    <LinkRow
                      key={theme}
                      title={label}
                      note={`${done} of ${ids.length} solved`}
                      href={`/puzzles/${next(theme)}`}
                      onClick={() => setFilter({ theme })}
                    />
                  )
                );
              })}
            </div>
          </div>
        </>
      )}
    </Page>
  );
}
