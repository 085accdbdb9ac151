import { useSolved } from "../../features/learning/solvedPuzzles";
import { useMarked } from "../../features/rating/marks";
import { spelledDay, today, useToday } from "../../lib/days";
import { useSettings } from "../../lib/settings";
import { capital, plural } from "../../lib/text";
import type { PuzzleList } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Choice } from "../../ui/Fields";
import { Mat, Meter, Shelf } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { useCatalogue, usePractice } from "./catalogue";

const DIFFICULTIES = ["", "easy", "medium", "hard"];
/** A hand ends with its loose cards, which are what a puzzle asks about. */
const CARDS_IN_A_PICTURE = 4;

function Daily({ catalogue: { daily, hands, puzzles } }: { catalogue: PuzzleList }) {
  const [solved] = useSolved();
  const [{ deck }] = useSettings();
  const date = spelledDay(today(), "long");
  const [, , difficulty = ""] = puzzles.find(([id]) => id === daily) ?? [];
  return (
    <Mat
      picture={<SmallHand cards={hands[daily] ?? []} deck={deck} />}
      title="Today’s puzzle"
      note={solved[daily] ? "Solved. There is a new one tomorrow." : "The same one for everybody."}
      foot={`${date} · ${capital(difficulty)}`}
      call={solved[daily] ? "See it again" : "Solve it"}
      done={solved[daily]}
      href={`/puzzles/${daily}`}
    />
  );
}

type Practice = ReturnType<typeof usePractice>;

function Themes({ catalogue, practice }: { catalogue: PuzzleList; practice: Practice }) {
  const { filter, setFilter, solved, matching, next } = practice;
  const themes = { "": "A mix of everything", ...catalogue.themes };
  const difficulties = (
    <div class="felt-choice">
      <Choice
        legend="Difficulty"
        options={DIFFICULTIES.map((value) => ({ value, label: capital(value || "all") }))}
        value={filter.difficulty}
        onChange={(difficulty) => setFilter({ difficulty })}
      />
    </div>
  );
  return (
    <Shelf title="Practise by theme" beside={difficulties}>
      <div class="mats roomy">
        {Object.entries(themes).map(([theme, label]) => {
          const ids = matching(theme);
          const done = ids.filter((id) => solved[id]).length;
          const id = next(theme);
          return (
            id && (
              <Mat
                key={theme}
                picture={
                  <SmallHand cards={catalogue.hands[id]?.slice(-CARDS_IN_A_PICTURE) ?? []} />
                }
                title={label}
                note={`${done} of ${ids.length} solved`}
                foot={<Meter done={done} of={ids.length} />}
                done={done === ids.length}
                href={`/puzzles/${id}`}
                onClick={() => setFilter({ theme })}
              />
            )
          );
        })}
      </div>
    </Shelf>
  );
}

export function PuzzlesPage() {
  const { data, error } = useCatalogue();
  const mistakes = useMarked("progress.skill", useToday()).data?.drillsDue ?? 0;
  const practice = usePractice(data);
  const rating = !!practice.ratings?.tried.length && (
    <span class="figure-tag">Puzzle rating: {practice.ratings.rating}</span>
  );
  return (
    <Page title="Puzzles" lead="One position, and one clearly best move." beside={rating} felt>
      <Alert text={error} />
      {data && (
        <>
          <Daily catalogue={data} />
          <Mat
            picture={<span class="disc mat-count">{mistakes}</span>}
            title="Your own mistakes"
            note={
              mistakes
                ? `${plural(mistakes, "position")} from your games, to try again.`
                : "Mistakes from your games come back here, to try again."
            }
            href="/drill"
          />
          <Themes catalogue={data} practice={practice} />
        </>
      )}
    </Page>
  );
}
