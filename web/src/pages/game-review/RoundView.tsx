import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AnalysisBoard } from "../../features/analysis-board/AnalysisBoard";
import { dealtBefore, styleIn } from "../../features/analysis-board/links";
import { madeIn, type Stop } from "../../features/analysis-board/stops";
import { isSlip, STYLES } from "../../features/coach/advice";
import { useEvent } from "../../lib/events";
import { signed } from "../../lib/numbers";
import { here } from "../../lib/router/router";
import { load, save } from "../../lib/storage";
import type { ListedRound, RoundReview } from "../../lib/wire";
import { cardsOf } from "../../table/scene";
import { Tool } from "../../table/Tool";
import { Button } from "../../ui/Button";
import { Chart } from "../../ui/Chart";
import { Icon, IconButton } from "../../ui/Icon";
import { LuckAndSkill } from "./LuckAndSkill";
import { costliest, mistakesIn } from "./reviews";

interface Props {
  title: string;
  round: ListedRound;
  review: RoundReview;
  onClose: () => void;
}

/** The move that is shown. It outlasts a reload, but not leaving the round. */
function usePlace(round: string, first: number) {
  const saved = load("review", { round: "", at: 0 });
  const [at, setAt] = useState(saved.round === round ? saved.at : first);
  useLayoutEffect(() => save("review", { round, at }), [round, at]);
  useEffect(() => () => save("review", {}), []);
  return [at, setAt] as const;
}

function stopsIn(review: RoundReview): Stop[] {
  return review.frames.map(({ scene, theirs, position }, index) => ({
    scene,
    position,
    known: cardsOf(theirs),
    made: madeIn(review, index),
    deal: review.oneSided ? undefined : dealtBefore(review.dealt, index),
  }));
}

/** The round's expected points, in words. */
function outlook(expected: number): string {
  const size = Math.round(Math.abs(expected));
  return size ? `about ${size} ${expected > 0 ? "ahead" : "behind"}` : "about even";
}

/** One round on the analysis board. It opens at the move with the most to teach. */
export function RoundView({ title, round, review, onClose }: Props) {
  const stops = useMemo(() => stopsIn(review), [review]);
  const worst = costliest(review.decisions);
  const [at, setAt] = usePlace(`${here().path} ${title} ${stops.length}`, worst?.index ?? 0);
  const [revealed, setRevealed] = useState(true);
  const last = stops.length - 1;
  const step = (by: number) => setAt((now) => Math.min(Math.max(now + by, 0), last));
  useEvent(window, "keydown", (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isBusy = document.querySelector("dialog[open], input:focus, .playing-on");
    if (by && !event.defaultPrevented && !isBusy) step(by);
  });

  const slips = review.decisions.filter(isSlip);
  const nextSlip = slips.find((each) => each.index > at) ?? slips.find((each) => each.index < at);
  const overview = (
    <div class="round-overview">
      <Chart
        label="Your expected points, move by move. Dots mark mistakes."
        values={review.expected}
        marked={mistakesIn(review).map((each) => each.index)}
        current={at}
        onPick={setAt}
      />
      <LuckAndSkill reviews={[review]} />
    </div>
  );
  const slipButton = (
    <Button
      label="Next slip"
      aria-disabled={!nextSlip}
      onClick={() => nextSlip && setAt(nextSlip.index)}
    />
  );
  return (
    <AnalysisBoard
      title={title}
      caption={
        at === last
          ? `The end · result ${signed(review.split.result)} points`
          : `Move ${at + 1} of ${last} · ${outlook(review.expected[at] ?? 0)}`
      }
      exit={<IconButton icon="close" label="All rounds" onClick={onClose} />}
      names={["You", round.opponent]}
      isComputer={round.isComputer}
      stops={stops}
      at={at}
      onGo={setAt}
      before={at === worst?.index && <h2>The one to learn from</h2>}
      after={
        at === last && (
          <p class="quiet">
            Your moves were judged against an opponent who {STYLES[styleIn(review.dealt)]}.
          </p>
        )
      }
      overview={overview}
      hidesTheirs={!revealed}
      aids={
        !review.oneSided && (
          <Tool
            icon="eye"
            label={revealed ? "Hide theirs" : "Show theirs"}
            onClick={() => setRevealed(!revealed)}
          />
        )
      }
      buttons={(own, isAsking) => (
        <>
          <button
            type="button"
            class="button step-back"
            aria-label="Back"
            aria-disabled={at === 0}
            data-repeats
            onClick={() => step(-1)}
          >
            <Icon name="back" />
          </button>
          {isAsking ? own : slipButton}
          <button
            type="button"
            class="button"
            data-repeats={at < last - 1 || undefined}
            onClick={at === last ? onClose : () => step(1)}
          >
            {at === last ? "Done" : "Next"} <Icon name="next" />
          </button>
        </>
      )}
    />
  );
}
