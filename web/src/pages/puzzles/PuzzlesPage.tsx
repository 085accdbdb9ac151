import type { ComponentProps } from "preact";
import { useSkill } from "../../features/rating/useSkill";
import { useSettings } from "../../lib/settings";
import type { PuzzleList, PuzzleRatings } from "../../lib/wire";
import { formatted, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Choice } from "../../ui/Fields";
import { Mat, Meter, Shelf } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { DIFFICULTIES, useCatalogue, usePractice } from "./catalogue";
import "./puzzles.css";

/** A hand ends with its loose cards, which are what a puzzle asks about. */
const CARDS_IN_A_PICTURE = 4;

interface Props {
  catalogue: PuzzleList;
  practice: ReturnType<typeof usePractice>;
}

/** One of these leads: today's puzzle, then those from the player's games, then any other. */
function ToDo({ catalogue: { daily, hands }, practice, due }: Props & { due: number }) {
  const [{ deck }] = useSettings();
  const { solved, next, setFilter } = practice;
  const wholeHand = (id: string) => <SmallHand cards={hands[id] ?? []} deck={deck} />;
  const own: ComponentProps<typeof Mat> | undefined = due
    ? {
        picture: <span class="disc mat-count">{formatted(due)}</span>,
        title: t("puzzles-own"),
        note: t("puzzles-own-due", { count: due }),
        href: "/puzzles/mine",
      }
    : undefined;
  const mixThemes = () => setFilter({ theme: "" });
  const todays = { title: t("puzzles-today"), href: `/puzzles/${daily}`, onClick: mixThemes };
  if (!solved[daily]) {
    return (
      <>
        <Mat
          {...todays}
          picture={wholeHand(daily)}
          note={t("puzzles-today-note")}
          call={t("puzzles-solve")}
        />
        {own && <Mat {...own} />}
      </>
    );
  }
  const other = next("");
  return (
    <>
      {own && <Mat {...own} call={t("puzzles-own-start")} />}
      {!own && other && (
        <Mat
          picture={wholeHand(other)}
          title={t("puzzles-another")}
          note={t("puzzles-another-note")}
          call={t("puzzles-solve")}
          href={`/puzzles/${other}`}
          onClick={mixThemes}
        />
      )}
      <Mat
        {...todays}
        picture={<SmallHand cards={hands[daily]?.slice(-CARDS_IN_A_PICTURE) ?? []} />}
        note={t("puzzles-today-solved")}
        done
      />
    </>
  );
}

function Themes({ catalogue, practice }: Props) {
  const { filter, setFilter, solved, matching, next } = practice;
  const levels = Object.entries(DIFFICULTIES).map(([value, name]) => ({ value, label: t(name) }));
  const difficulties = (
    <div class="felt-choice">
      <Choice
        legend={t("puzzles-difficulty")}
        options={[{ value: "", label: t("puzzles-any-difficulty") }, ...levels]}
        value={filter.difficulty}
        onChange={(difficulty) => setFilter({ difficulty })}
      />
    </div>
  );
  return (
    <Shelf title={t("puzzles-themes")} beside={difficulties}>
      <div class="mats">
        {Object.entries(catalogue.themes).map(([theme, label]) => {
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
                title={t(label)}
                note={t("puzzles-solved-of", { done, count: ids.length })}
                foot={done > 0 && <Meter done={done} of={ids.length} />}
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

const ratingWords = ({ rating, triesLeft }: PuzzleRatings) =>
  triesLeft ? t("puzzles-rating-after", { count: triesLeft }) : t("puzzles-rating", { rating });

export function PuzzlesPage() {
  const { data, error } = useCatalogue();
  const skill = useSkill();
  const practice = usePractice(data);
  const { ratings } = practice;
  return (
    <Page title={t("puzzles-title")} lead={t("puzzles-lead")} felt>
      <Alert text={error} />
      {/* What leads depends on both replies, and must not change under a finger. */}
      {data && (skill.data || skill.error) && (
        <>
          <ToDo catalogue={data} practice={practice} due={skill.data?.drillsDue ?? 0} />
          <Themes catalogue={data} practice={practice} />
          {!!ratings?.tried.length && <p class="puzzle-rating">{ratingWords(ratings)}</p>}
        </>
      )}
    </Page>
  );
}
