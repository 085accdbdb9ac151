import type { ComponentChildren } from "preact";
import { GradeTag } from "../../features/coach/GradeTag";
import type { RoundReview } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { LinkRow } from "../../ui/LinkRow";
import { Page, Panel } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { movesIn } from "./highlights";
import { LuckAndSkill } from "./LuckAndSkill";
import { puzzleAt } from "./reviews";

interface Props {
  reviews: RoundReview[];
  numberOf: (review: RoundReview) => number;
  onClose: () => void;
  children: ComponentChildren;
}

/** What a regular wants of a review: the share of luck, and every mistake. */
export function Figures({ reviews, numberOf, onClose, children }: Props) {
  const mistakes = movesIn(reviews).filter(({ move }) => move.costly);
  return (
    <Page title={t("review-luck-title")} lead={t("review-luck-lead")}>
      <Button label={t("review-back")} onClick={onClose} />
      {children}
      {reviews.length > 0 && (
        <Panel title={t("review-luck-heading")}>
          <LuckAndSkill reviews={reviews} />
          <p class="quiet">{t("review-result-means")}</p>
          {reviews.some((each) => each.oneSided) && <p>{t("review-one-sided")}</p>}
        </Panel>
      )}
      {mistakes.length > 0 && (
        <section class="panel">
          <h2>{t("review-mistakes", { count: mistakes.length })}</h2>
          {mistakes.map((each) => {
            const [round, move] = [numberOf(each.review), each.move.label];
            return (
              <LinkRow
                key={`${round} ${each.move.index}`}
                title={<Words id="review-mistake" facts={{ round, move }} plain />}
                note={<GradeTag move={each.move} plain />}
                href={puzzleAt(each)}
              />
            );
          })}
        </section>
      )}
    </Page>
  );
}
