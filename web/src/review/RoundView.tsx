import { useLayoutEffect, useState } from "preact/hooks";
import { isSlip, litBy, STYLES, signed } from "../coach/advice";
import { GradeTag } from "../coach/GradeTag";
import { announcement } from "../table/narrate";
import { Screen } from "../table/Screen";
import { cardsOf, type Names } from "../table/scene";
import { Table } from "../table/Table";
import { Tool } from "../table/Tool";
import { Chart } from "../ui/Chart";
import { Icon, IconButton } from "../ui/Icon";
import { Words } from "../ui/Words";
import { LuckAndSkill } from "./LuckAndSkill";
import { mistakesIn, type RoundReview } from "./reviews";

interface Props {
  title: string;
  opponent: string;
  review: RoundReview;
  onClose: () => void;
}

/** One round, move by move, with the coach's word on each decision. */
export function RoundView({ title, opponent, review, onClose }: Props) {
  const [at, setAt] = useState(0);
  const [revealed, setRevealed] = useState(true);
  const last = review.frames.length - 1;
  const step = (by: number) => setAt((now) => Math.min(Math.max(now + by, 0), last));
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !event.defaultPrevented) step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const frame = review.frames[at];
  if (!frame) return null;
  const names: Names = ["You", opponent];
  const decision = review.decisions.find((each) => each.index === at);
  const slips = review.decisions.filter(isSlip);
  const nextSlip = slips.find((each) => each.index > at);
  const better = decision && slips.includes(decision) ? decision.better : null;
  const bar = (
    <>
      <div class="bar-title">
        <b>{title}</b>
        <small>
          {at === last
            ? `The end · result ${signed(review.split.result)}`
            : `Move ${at + 1} of ${last} · expected points ${signed(review.expected[at] ?? 0, 1)}`}
        </small>
      </div>
      <IconButton icon="close" label="All rounds" onClick={onClose} />
    </>
  );
  const panel = (
    <div class="review-panel">
      <Chart
        label="Your expected points, move by move. Dots mark mistakes."
        values={review.expected}
        marked={mistakesIn(review).map((each) => each.index)}
        current={at}
        onPick={setAt}
      />
      <div class="comment" aria-live="polite">
        {decision ? (
          <>
            <p>
              You chose: <Words text={`**${decision.label}**`} plain /> <GradeTag move={decision} />
            </p>
            <p>
              <Words
                text={better ? `Better: **${better.label}.** ${decision.reason}` : decision.reason}
              />
            </p>
          </>
        ) : (
          <p>
            <Words text={announcement(frame.scene, names)} plain />
          </p>
        )}
        {at === last && (
          <p class="quiet">
            Your moves were judged against an opponent who {STYLES[review.opponent]}.
          </p>
        )}
      </div>
      <div class="wide-only">
        <LuckAndSkill splits={[review.split]} />
      </div>
    </div>
  );
  const buttons = (
    <>
      <button type="button" class="button" aria-disabled={at === 0} onClick={() => step(-1)}>
        <Icon name="back" /> Back
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={!nextSlip}
        onClick={() => nextSlip && setAt(nextSlip.index)}
      >
        Next slip
      </button>
      <button type="button" class="button" onClick={at === last ? onClose : () => step(1)}>
        {at === last ? "Done" : "Next"} <Icon name="next" />
      </button>
    </>
  );
  return (
    <Screen title="Review" bar={bar} panel={panel} saying={at}>
      <Table
        scene={frame.scene}
        names={names}
        known={revealed ? cardsOf(frame.theirs) : []}
        lit={decision ? litBy((better ?? decision).action) : []}
        onAction={() => undefined}
        onRefusal={() => undefined}
        tools={
          <Tool
            icon="eye"
            label={revealed ? "Hide theirs" : "Show theirs"}
            onClick={() => setRevealed(!revealed)}
          />
        }
        insteadOfActions={buttons}
      />
    </Screen>
  );
}
