import type { ComponentChildren } from "preact";
import { useInnerScreen } from "../../lib/router/router";
import type { ListedRound, RoundReview } from "../../lib/wire";
import { t } from "../../lib/words";
import { LinkRow } from "../../ui/LinkRow";
import { Page } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { AnalysisProgress } from "./AnalysisProgress";
import { Figures } from "./Figures";
import { Lead } from "./Lead";
import { RoundView } from "./RoundView";
import { type Analyse, useAnalysis, usePraise } from "./reviews";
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

/** A game's review, whether it was played here or brought as a file. */
export function Review({ game, rounds, analyse, first, back, children }: Props) {
  const asked = rounds.filter(({ number }) => number === first);
  const analysis = useAnalysis(game, [...new Set([...asked, ...rounds])], analyse);
  const opened = useInnerScreen<number>("round");
  const figures = useInnerScreen<true>("figures");
  const reviewOf = (round?: ListedRound) => round && analysis.found.get(round.number);
  const reviewsOf = (some: ListedRound[]) => some.flatMap((each) => reviewOf(each) ?? []);
  const numberOf = (review: RoundReview) => rounds.map(reviewOf).indexOf(review) + 1;
  const lead = usePraise(
    asked.length > 0 ? reviewsOf(asked) : analysis.isRunning ? [] : reviewsOf(rounds),
  );

  const round = rounds[(opened.shown ?? 0) - 1];
  const review = reviewOf(round);
  if (round && review) {
    const title = t("review-round", { round: numberOf(review) });
    return <RoundView title={title} round={round} review={review} onClose={opened.close} />;
  }
  const progress = <AnalysisProgress analysis={analysis} />;
  if (figures.shown) {
    return (
      <Figures reviews={reviewsOf(rounds)} numberOf={numberOf} onClose={figures.close}>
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
      {lead && <Lead {...lead} numberOf={numberOf} onOpen={opened.open} />}
      {progress}
      {!lead && analysis.found.size > 0 && !analysis.isRunning && (
        <p role="status">{t("board-thinking")}</p>
      )}
      {lead && (
        <>
          <section class="panel">
            <h2>{t("review-rounds")}</h2>
            <Words as="p" class="quiet" id="review-rounds-note" />
            {rounds.map((each, index) => {
              const found = reviewOf(each);
              const points = Math.abs(found?.split.skill ?? 0);
              return (
                found && (
                  <LinkRow
                    key={each.number}
                    title={titleOf(each, index + 1)}
                    note={
                      found.decisions.length > 0
                        ? t("review-round-measure", { points })
                        : t("review-no-moves")
                    }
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
          {children}
        </>
      )}
    </Page>
  );
}
