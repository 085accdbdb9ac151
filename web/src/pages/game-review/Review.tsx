import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { OnMove } from "../../features/analysis-board/Comment";
import { dealtBefore } from "../../features/analysis-board/links";
import { points, signed } from "../../lib/numbers";
import { here, noteAddress, useInnerScreen } from "../../lib/router/router";
import { capital, plural } from "../../lib/text";
import type { ListedRound } from "../../lib/wire";
import { Button } from "../../ui/Button";
import { LinkRow } from "../../ui/LinkRow";
import { Page, Panel } from "../../ui/Page";
import { AnalysisProgress } from "./AnalysisProgress";
import { LuckAndSkill } from "./LuckAndSkill";
import { Retry } from "./Retry";
import { RoundView } from "./RoundView";
import { type Analyse, costliest, mistakesIn, useAnalysis } from "./reviews";

interface Props {
  rounds: ListedRound[];
  analyse: Analyse;
  /** The round to go straight into, if any. It is analysed first. */
  first?: number;
  /** The way back. */
  children: ComponentChildren;
}

/** A game's review, whether it was played here or brought as a record. */
export function Review({ rounds, analyse, first, children }: Props) {
  const queue = [...rounds].sort((a, b) => Number(b.number === first) - Number(a.number === first));
  const analysis = useAnalysis(queue, analyse);
  const [arrivedAt, setArrivedAt] = useState(first);
  const opened = useInnerScreen<number>("round");
  const retry = useInnerScreen<string[]>("mistakes");
  const reviewOf = (round: ListedRound) => analysis.found[queue.indexOf(round)];
  const mistakes = analysis.found.flatMap((found) =>
    mistakesIn(found).map(({ index }) => dealtBefore(found.dealt, index)),
  );

  const round = rounds.find((each) => each.number === (opened.shown ?? arrivedAt));
  const review = round && reviewOf(round);
  function closeRound() {
    if (opened.shown !== undefined) return opened.close();
    // The address named the round, and a reload must not open it again.
    noteAddress(here().path);
    setArrivedAt(undefined);
  }
  if (retry.shown) return <Retry mistakes={retry.shown} onDone={retry.close} />;
  if (round && review) {
    const title = `Round ${rounds.indexOf(round) + 1}`;
    return <RoundView title={title} round={round} review={review} onClose={closeRound} />;
  }
  const worst = costliest(analysis.found.flatMap((each) => each.decisions));
  const worstRound = worst && rounds.find((each) => reviewOf(each)?.decisions.includes(worst));
  return (
    <Page title="Review" lead="Each move is judged by what you could see at the time.">
      {children}
      {rounds.length === 0 && (
        <p class="panel">There is nothing to review until a round has ended.</p>
      )}
      <AnalysisProgress analysis={analysis} />
      {analysis.found.length > 0 && (
        <>
          {worst && worstRound && analysis.found.length === rounds.length && (
            <Panel title="The one to learn from">
              <div>
                <OnMove
                  opening={`In round ${rounds.indexOf(worstRound) + 1}:`}
                  move={worst}
                  best={worst.better}
                />
              </div>
              <Button label="See it on the table" onClick={() => opened.open(worstRound.number)} />
            </Panel>
          )}
          <Panel title="Luck and skill">
            <LuckAndSkill reviews={analysis.found} />
            {analysis.found.some((each) => each.oneSided) && (
              <p>
                The other hand is unknown, so their moves cannot be judged, nor your luck worked
                out. Your own moves are judged in full.
              </p>
            )}
            <p class="quiet">In points. A slip is any move that was worse than the best one.</p>
            {mistakes.length > 0 && (
              <Button
                label={`Try it again: ${plural(mistakes.length, "mistake")}`}
                look="primary large"
                onClick={() => retry.open(mistakes)}
              />
            )}
          </Panel>
          <section class="panel">
            <h2>Move by move</h2>
            {rounds.map((each, index) => {
              const found = reviewOf(each);
              return (
                found && (
                  <LinkRow
                    key={each.number}
                    mark={signed(each.points)}
                    title={`Round ${index + 1}: ${capital(each.kind.replace("_", " "))}`}
                    note={
                      found.decisions.length
                        ? `${points(Math.abs(found.split.skill))} lost · ${plural(mistakesIn(found).length, "mistake")}`
                        : "No move of yours to judge"
                    }
                    onClick={() => opened.open(each.number)}
                  />
                )
              );
            })}
          </section>
        </>
      )}
    </Page>
  );
}
