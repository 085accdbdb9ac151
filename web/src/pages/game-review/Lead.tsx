import { GradeTag } from "../../features/coach/GradeTag";
import type { RoundReview } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { HighlightCard } from "./HighlightCard";
import { movesIn, type Praise, toLearn } from "./highlights";
import { puzzleAt } from "./reviews";

interface Props {
  reviews: RoundReview[];
  praise?: Praise;
  /** Counts from 1. */
  numberOf: (review: RoundReview) => number;
  onOpen: (round: number) => void;
}

/** One thing done well, and one thing to learn. */
export function Lead({ reviews, praise, numberOf, onOpen }: Props) {
  const lesson = toLearn(reviews);
  if (movesIn(reviews).length === 0) return null;
  return (
    <>
      <div class="highlights">
        {praise && (
          <HighlightCard
            icon="star"
            title={t("review-done-well")}
            round={numberOf(praise.review)}
            highlight={praise}
            better={praise.move.better}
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
            better={lesson.move.better}
          >
            <p>
              <GradeTag move={lesson.move} />
            </p>
            <div class="row fill">
              <Button
                label={t("review-see-on-table")}
                look="primary"
                onClick={() => onOpen(numberOf(lesson.review))}
              />
              <Button label={t("review-as-puzzle")} href={puzzleAt(lesson)} />
            </div>
          </HighlightCard>
        )}
      </div>
      {!lesson && <Words as="p" class="mat-plain" id="review-nothing-to-learn" />}
    </>
  );
}
