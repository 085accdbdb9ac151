import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AnalysisBoard } from "../../features/analysis-board/AnalysisBoard";
import { actionsIn, dealtBefore, styleIn } from "../../features/analysis-board/links";
import { type Made, plainLabel, type Stop } from "../../features/analysis-board/stops";
import { isSlip } from "../../features/coach/advice";
import { useEvent } from "../../lib/events";
import { here } from "../../lib/router/router";
import { load, save } from "../../lib/storage";
import type { Judged, ListedRound, RoundReview } from "../../lib/wire";
import { say, t } from "../../lib/words";
import { cardsOf } from "../../table/scene";
import { Tool } from "../../table/Tool";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Chart } from "../../ui/Chart";
import { Icon, IconButton } from "../../ui/Icon";
import { mostDoubtful, toLearn } from "./highlights";
import { LuckAndSkill } from "./LuckAndSkill";
import { isYou } from "./reviews";
import {
  choicesIn,
  deepPositions,
  noteDeepened,
  useJudging,
  type Verdicts,
  verdicts,
} from "./verdicts";

interface Props {
  title: string;
  round: ListedRound;
  review: RoundReview;
  onClose: () => void;
}

const READ_AHEAD = 2;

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
    deal: review.oneSided ? undefined : dealtBefore(review.dealt, index),
  }));
}

const HELPS = {
  hint: say("board-had-hint"),
  tutor: say("board-had-check"),
  aids: say("board-had-counts"),
};

function movesIn(review: RoundReview, known: Verdicts): (Made | undefined)[] {
  return actionsIn(review.dealt).map((action, index) => {
    const move = review.decisions.find((each) => each.index === index);
    if (move) {
      const [verdict, isDeep] = [known.of({ review, move }), known.isDeep({ review, move })];
      return {
        ...move,
        verdict,
        isDeep,
        isAwaited: true,
        notes: move.help.map((kind) => HELPS[kind]),
      };
    }
    if (!review.madeForYou.includes(index)) return undefined;
    return { side: 0, action, label: plainLabel(action), notes: [say("board-made-for-you")] };
  });
}

/** The round's expected points, in words. */
function outlook(expected: number): string {
  const points = Math.round(Math.abs(expected));
  return t(points && expected < 0 ? "review-outlook-behind" : "review-outlook-ahead", { points });
}

/** One round on the analysis board. It opens at the move with the most to teach. */
export function RoundView({ title, round, review, onClose }: Props) {
  const stops = useMemo(() => stopsIn(review), [review]);
  const [deep, setDeep] = useState(deepPositions);
  const known = verdicts(deep);
  const [own, all] = [choicesIn([review], 0), choicesIn([review])];
  const lesson = toLearn(own, known.of);
  const first = (lesson.found ?? lesson.waitsFor)?.move.index ?? 0;
  const [at, setAt] = usePlace(`${here().path} ${title} ${stops.length}`, first);
  const ahead = all.filter(({ move }) => move.index >= at && move.index <= at + READ_AHEAD);
  const shown = ahead.find(({ move }) => move.index === at);
  const judging = useJudging(
    known,
    shown,
    [lesson.waitsFor ?? [], ahead, mostDoubtful(own), all].flat(),
  );
  const [revealed, setRevealed] = useState(true);
  const { result } = review;
  const last = stops.length - 1;
  const step = (by: number) => setAt((now) => Math.min(Math.max(now + by, 0), last));
  useEvent(window, "keydown", (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isBusy = document.querySelector("dialog[open], input:focus, .playing-on");
    // With Alt or Command, an arrow is the browser's Back or Forward.
    if (event.altKey || event.metaKey) return;
    if (by && !event.defaultPrevented && !isBusy) step(by);
  });

  const graded = (test: (verdict: Judged) => boolean) =>
    own.flatMap((each) => {
      const verdict = known.of(each);
      return verdict && test(verdict) ? each.move : [];
    });
  const slips = graded(isSlip);
  const nextSlip = slips.find((each) => each.index > at) ?? slips.find((each) => each.index < at);
  const overview = (
    <div class="round-overview">
      <Chart
        label={t("review-chart")}
        values={review.expected}
        marked={graded((each) => each.costly).map((each) => each.index)}
        current={at}
        onPick={setAt}
      />
      <p class="quiet">{outlook(review.expected[at] ?? 0)}</p>
      <LuckAndSkill reviews={[review]} known={known} />
    </div>
  );
  const slipButton = (
    <Button
      label={t("review-next-mistake")}
      look="next-mistake"
      aria-disabled={!nextSlip}
      onClick={() => nextSlip && setAt(nextSlip.index)}
    />
  );
  return (
    <AnalysisBoard
      title={title}
      caption={
        at === last
          ? t(result < 0 ? "review-the-end-theirs" : "review-the-end", { points: Math.abs(result) })
          : t("review-move-of", { move: at + 1, moves: last })
      }
      exit={<IconButton icon="close" label={t("review-all-rounds")} onClick={onClose} />}
      names={[t("common-you"), isYou(round.opponent) ? "" : t(round.opponent)]}
      isComputer={round.isComputer}
      stops={stops}
      moves={movesIn(review, known)}
      deep={deep}
      onDeepened={(position) => {
        noteDeepened(position);
        setDeep([position, ...deep]);
      }}
      at={at}
      onGo={setAt}
      before={at === lesson.found?.move.index && <h2>{t("review-to-learn")}</h2>}
      after={
        <>
          <Alert text={judging.error} />
          {at === last && (
            <p class="quiet">{t("review-judged-against", { style: styleIn(review.dealt) })}</p>
          )}
        </>
      }
      overview={overview}
      hidesTheirs={!revealed}
      aids={
        !review.oneSided && (
          <Tool
            icon="eye"
            label={t(revealed ? "review-hide-theirs" : "review-show-theirs")}
            onClick={() => setRevealed(!revealed)}
          />
        )
      }
      buttons={(own, isAsking) => (
        <>
          <button
            type="button"
            class="button step-back"
            aria-label={t("common-back")}
            aria-disabled={at === 0}
            data-repeats
            onClick={() => step(-1)}
          >
            <Icon name="back" />
          </button>
          {isAsking ? own : slipButton}
          <button
            type="button"
            class="button step-on"
            data-repeats={at < last - 1 || undefined}
            onClick={at === last ? onClose : () => step(1)}
          >
            {t(at === last ? "common-done" : "common-next")} <Icon name="next" />
          </button>
        </>
      )}
    />
  );
}
