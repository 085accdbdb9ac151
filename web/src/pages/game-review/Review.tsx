import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useInnerScreen } from "../../lib/router/router";
import type { ListedRound, RoundReview } from "../../lib/wire";
import { t } from "../../lib/words";
import { LinkRow } from "../../ui/LinkRow";
import { Page } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { AnalysisProgress } from "./AnalysisProgress";
import { Figures } from "./Figures";
import { doneWell, toLearn } from "./highlights";
import { Lead } from "./Lead";
import { RoundView } from "./RoundView";
import { type Analyse, useRounds } from "./reviews";
import { type Choice, choicesIn, useJudging, type Verdicts, verdicts } from "./verdicts";
import "./review.css";

interface Props {
  /** Tells this game, from this seat, from any other. */
  game: string;
  rounds: ListedRound[];
  analyse: Analyse;
  /** The round to lead with, in place of the whole game. It is analysed first. */
  first?: number;
  back: ComponentChildren;
  children?: ComponentChildren;
}

function titleOf({ kind: ending, points }: ListedRound, round: number): string {
  if (ending === "draw") return t("review-round-no-winner", { round });
  if (points === 0) return t("review-round-equal", { round });
  return t(points > 0 ? "review-round-won" : "review-round-lost", { round, ending });
}

function measureOf(own: Choice[], known: Verdicts): string {
  const points = known.pointsLost(own);
  if (own.length === 0) return t("review-no-moves");
  return points === undefined ? t("board-checking") : t("review-round-measure", { points });
}

/** A game's review, whether it was played here or brought as a file. */
export function Review({ game, rounds, analyse, first, back, children }: Props) {
  const asked = rounds.filter(({ number }) => number === first);
  const fetching = useRounds(game, [...new Set([...asked, ...rounds])], analyse);
  const opened = useInnerScreen<number>("round");
  const figures = useInnerScreen<true>("figures");
  const [isWanted, setWanted] = useState(true);
  const reviewOf = (round?: ListedRound) => round && fetching.found.get(round.number);
  const reviewsOf = (some: ListedRound[]) => some.flatMap((each) => reviewOf(each) ?? []);
  const numberOf = (review: RoundReview) => rounds.map(reviewOf).indexOf(review) + 1;
  const round = rounds[(opened.shown ?? 0) - 1];
  const review = reviewOf(round);

  const known = verdicts();
  const reviews = reviewsOf(rounds);
  const led = asked.length > 0 ? asked : rounds;
  const isFetched = led.every(reviewOf);
  const own = choicesIn(reviewsOf(led), 0);
  const [lesson, praise] = [toLearn(own, known.of), doneWell(own, known.of)];
  const awaited = isFetched ? (lesson.waitsFor ?? praise.waitsFor) : undefined;
  // The opponent's moves count only towards the figures.
  const side = figures.shown ? undefined : 0;
  const queue = isFetched && isWanted ? [...own, ...choicesIn(reviews, side)] : [];
  const judging = useJudging(
    known,
    review || figures.shown ? undefined : awaited,
    review ? [] : queue,
  );

  if (round && review) {
    const title = t("review-round", { round: numberOf(review) });
    return <RoundView title={title} round={round} review={review} onClose={opened.close} />;
  }
  const error = fetching.error ?? judging.error;
  const progress = (
    <AnalysisProgress
      done={reviews.filter((each) => choicesIn([each], side).every(known.of)).length}
      total={rounds.length}
      isRunning={isWanted && !error}
      error={error}
      setWanted={(wanted) => {
        fetching.retry();
        judging.retry();
        setWanted(wanted);
      }}
    />
  );
  if (figures.shown) {
    return (
      <Figures reviews={reviews} known={known} numberOf={numberOf} onClose={figures.close}>
        {progress}
      </Figures>
    );
  }
  return (
    <Page
      title={t("review-title")}
      hero={<h1 class="review-title">{t("review-title")}</h1>}
      beside={back}
      felt
    >
      {rounds.length === 0 && <p class="panel">{t("review-nothing-yet")}</p>}
      {isFetched && !awaited ? (
        <Lead
          praise={praise.found}
          lesson={lesson.found}
          isFlawless={own.length > 0 && own.every(known.of) && !lesson.found}
          known={known}
          numberOf={numberOf}
          onOpen={opened.open}
        />
      ) : (
        !error && (
          <p class="highlights-awaited" role="status">
            {t("review-choosing")}
          </p>
        )
      )}
      {reviews.length > 0 && (
        <section class="panel">
          <h2>{t("review-rounds")}</h2>
          <Words as="p" class="quiet" id="review-rounds-note" />
          {rounds.map((each, index) => {
            const found = reviewOf(each);
            return (
              found && (
                <LinkRow
                  key={each.number}
                  title={titleOf(each, index + 1)}
                  note={measureOf(choicesIn([found], 0), known)}
                  onClick={() => opened.open(index + 1)}
                />
              )
            );
          })}
          <LinkRow
            title={t("review-luck-title")}
            note={t("review-luck-note")}
            onClick={() => figures.open(true)}
          />
        </section>
      )}
      {progress}
      {reviews.length > 0 && children}
    </Page>
  );
}
