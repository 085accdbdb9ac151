import type { ComponentChildren } from "preact";
import { GradeTag } from "../../features/coach/GradeTag";
import type { RoundReview } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { LinkRow } from "../../ui/LinkRow";
import { Page, Panel } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { LuckAndSkill } from "./LuckAndSkill";
import { puzzleAt } from "./reviews";
import { choicesIn, type Verdicts } from "./verdicts";

interface Props {
  reviews: RoundReview[];
  known: Verdicts;
  numberOf: (review: RoundReview) => number;
  onClose: () => void;
  children: ComponentChildren;
}

/** What a regular wants of a review: the share of luck, and every mistake. */
export function Figures({ reviews, known, numberOf, onClose, children }: Props) {
  const mistakes = choicesIn(reviews, 0).flatMap((each) => {
    const verdict = known.of(each);
    return verdict?.costly ? { ...each, verdict } : [];
  });
  return (
    <Page title={t("review-luck-title")} lead={t("review-luck-lead")}>
      <Button label={t("review-back")} onClick={onClose} />
      {children}
      {reviews.length > 0 && (
        <Panel title={t("review-luck-heading")}>
          <LuckAndSkill reviews={reviews} known={known} />
          <p class="quiet">{t("review-result-means")}</p>
          {mistakes.length > 0 && <Words as="p" class="quiet" id="review-not-a-sum" />}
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
                note={
                  <>
                    <GradeTag move={each.verdict} plain bare={known.isDeep(each)} />
                    {known.isDeep(each) && t("review-after-deeper")}
                  </>
                }
                href={puzzleAt(known, each)}
              />
            );
          })}
        </section>
      )}
    </Page>
  );
}
