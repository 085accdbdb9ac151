import { GradeTag } from "../../features/coach/GradeTag";
import type { RoundReview } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { HighlightCard } from "./HighlightCard";
import type { Highlight, Praise } from "./highlights";
import { puzzleAt } from "./reviews";
import type { Verdicts } from "./verdicts";

interface Props {
  praise?: Praise;
  lesson?: Highlight;
  /** Whether every move has been judged, and none was a mistake. */
  isFlawless: boolean;
  known: Verdicts;
  /** Counts from 1. */
  numberOf: (review: RoundReview) => number;
  onOpen: (round: number) => void;
}

/** One thing done well, and one thing to learn. */
export function Lead({ praise, lesson, isFlawless, known, numberOf, onOpen }: Props) {
  return (
    <>
      {(praise || lesson) && (
        <div class="highlights">
          {praise && (
            <HighlightCard
              icon="star"
              title={t("review-done-well")}
              round={numberOf(praise.review)}
              highlight={praise}
            >
              <Words as="p" class="praise" said={praise.why} />
            </HighlightCard>
          )}
          {lesson && (
            <HighlightCard
              icon="hint"
              title={t("review-to-learn")}
              round={numberOf(lesson.review)}
              highlight={lesson}
            >
              <p>
                <GradeTag move={lesson.verdict} />
              </p>
              <div class="row fill">
                <Button
                  label={t("review-see-on-table")}
                  look="primary"
                  onClick={() => onOpen(numberOf(lesson.review))}
                />
                <Button label={t("review-as-puzzle")} href={puzzleAt(known, lesson)} />
              </div>
            </HighlightCard>
          )}
        </div>
      )}
      {isFlawless && <Words as="p" class="mat-plain" id="review-nothing-to-learn" />}
    </>
  );
}
