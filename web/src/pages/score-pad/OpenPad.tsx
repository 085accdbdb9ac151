import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useAttempt } from "../../lib/useAttempt";
import { useWakeLock } from "../../lib/useWakeLock";
import type { PadHeading, ShownPad } from "../../lib/wire";
import { dated, type Saying, say, t } from "../../lib/words";
import { Confetti } from "../../table/Moment";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { Board } from "./Board";
import { PadSheet, RoundNote } from "./PadSheet";
import { type Entry, newId, type Round } from "./pads";
import { blankDraft, type Entered, RoundDialog, type Writing } from "./RoundDialog";
import { Tally } from "./Tally";
import { WaitingRounds } from "./WaitingRounds";
import type { Waiting } from "./waiting";
import { namesOf, teamName } from "./words";

/** A format whose name needs explaining. */
const FORMAT_TERMS: Record<string, Saying> = {
  cutthroat: say("pad-cutthroat"),
  chouette: say("pad-chouette"),
  round_robin: say("pad-round-robin"),
};

interface Props {
  pad: ShownPad;
  others: PadHeading[];
  write: (entry: Entry) => Promise<void>;
  waiting: Waiting;
  onPlayAgain?: () => Promise<void>;
  /** What there is to do with the result. */
  children?: ComponentChildren;
}

export function OpenPad({ pad, others, write, waiting, onPlayAgain, children }: Props) {
  const { scores, places } = pad;
  const names = namesOf(pad.setting);
  const [writing, setWriting] = useState<Writing | null>(null);
  const { attempt, isBusy, error } = useAttempt();
  const wasInPlay = useRef(false);
  wasInPlay.current ||= scores.due.length > 0;
  useWakeLock(scores.due.length > 0);

  const edition = (waiting.isStalled && waiting.entries.at(-1)?.id) || pad.last;
  // With more than two, who plays next depends on the rounds that are waiting.
  const isHeldUp = isBusy || (waiting.isStalled && names.length > 2);

  // A dialog that was closed by mistake opens again as it was, until the pad changes.
  const entered = useMemo(() => new Map<string, Entered>(), [edition]);

  // Pressing again after a failure sends the same entry, in case the first did arrive.
  const noWinnerId = useRef({ after: "", id: "" });
  if (noWinnerId.current.after !== edition) noWinnerId.current = { after: edition, id: newId() };
  const writeNoWinner = (players: Round["players"]) =>
    write({ kind: "write", id: noWinnerId.current.id, round: { players, knocker: null } });
  const changeDealer = () => write({ kind: "dealer", id: newId(), dealer: pad.dealer ? 0 : 1 });
  const begin = (players: Round["players"], knocker: 0 | 1) =>
    setWriting({ id: newId(), start: blankDraft(players, knocker) });
  const correct = (index: number) => {
    const place = places[index];
    if (!place) return;
    const round = place.round as Round;
    const hasCounts = round.knocker !== null && !place.is_gap;
    const start = hasCounts ? round : { ...round, counts: blankDraft(round.players, 0).counts };
    setWriting({ id: newId(), start, of: place.id });
  };
  const notes = { names, places, scores, onCorrect: correct };
  const uncounted = scores.rounds.flatMap((each, index) => ("problem" in each ? [index] : []));
  const isRoundRobin = scores.standings.length > 0;
  const [first = 0, second = 0] = [...new Set(scores.sheets[0]?.totals)].sort((a, b) => b - a);
  const leads = !isRoundRobin && scores.points[scores.winners[0] ?? -1] === first && first > second;
  const scoreOf = (players: readonly number[]) => {
    const sheet = scores.sheets.find(({ sides }) => sides.join() === players.join());
    return say("pad-it-is", { first: sheet?.totals[0] ?? 0, second: sheet?.totals[1] ?? 0 });
  };
  const winners = scores.winners.map((player) => names[player] ?? "");
  const format = FORMAT_TERMS[pad.setting.format];
  const playAgain = onPlayAgain && (
    <Button
      label={t("pad-play-again")}
      look={pad.club ? "outline" : "primary large"}
      onClick={() => attempt(onPlayAgain)}
    />
  );
  return (
    <div class="stack pad">
      <div class="stack tight pad-now">
        <Board names={names} scores={scores} />
        <Alert text={error && t("pad-not-saved", { cause: error })} />
        {waiting.isStalled && <WaitingRounds names={names} waiting={waiting} />}
        {scores.due.map(({ players, dealer }) => (
          <section key={players.join()} class="pad-due" aria-label={teamName(names, players)}>
            {!waiting.isStalled && (
              <p class="row pad-links" role="status">
                <span>
                  <b>{t("pad-deals", { name: names[dealer] ?? "" })}</b>{" "}
                  {isRoundRobin && t(scoreOf(players))}
                </span>
                {places.length === 0 && (
                  <button type="button" onClick={() => attempt(changeDealer)}>
                    {t("pad-change-dealer")}
                  </button>
                )}
              </p>
            )}
            {([0, 1] as const).map((seat) => (
              <button
                key={seat}
                type="button"
                class="button primary large"
                disabled={isHeldUp}
                onClick={() => begin(players, seat)}
              >
                <Words
                  as="span"
                  id={scores.knockLimit ? "pad-knocked-or-gin" : "pad-went-gin"}
                  facts={{ name: names[players[seat]] ?? "" }}
                />
              </button>
            ))}
            <Button
              label={t("pad-no-winner")}
              look="outline"
              disabled={isHeldUp}
              onClick={() => attempt(() => writeNoWinner(players))}
            />
          </section>
        ))}
        {scores.winners.length > 0 && (
          <section class="stack tight pad-over">
            {wasInPlay.current && <Confetti />}
            <h2 aria-live="polite">
              {t(leads ? "pad-wins-by" : "pad-wins", { winners, margin: first - second })}
            </h2>
            {!pad.club && playAgain}
          </section>
        )}
        {children}
        {pad.club && scores.winners.length > 0 && playAgain}
      </div>
      <section class="pad-paper paper stack" aria-label={t("pad-sheet")}>
        <p class="pad-date">
          {dated(new Date(pad.startedAt * 1000), { dateStyle: "long" })}
          {format && <Words as="span" said={format} />}
          <span>
            <Words said={scores.rules.name} />
            {scores.target && ` · ${t("pad-target", { target: scores.target })}`}
          </span>
        </p>
        {scores.sheets.map((sheet) => (
          <PadSheet key={sheet.sides.join("/")} sheet={sheet} {...notes} />
        ))}
        {uncounted.length > 0 && (
          <div class="pad-uncounted">
            <h2>{t("pad-not-counted")}</h2>
            {uncounted.map((index) => (
              <RoundNote key={index} index={index} {...notes} />
            ))}
          </div>
        )}
        <Tally pad={pad} others={others} />
        <details>
          <summary>{t("pad-rules")}</summary>
          <ul class="bullets">
            {scores.rules.words.map((sentence) => (
              <Words key={sentence.id} as="li" said={sentence} />
            ))}
          </ul>
        </details>
      </section>
      {writing && (
        <RoundDialog
          key={writing.id}
          pad={pad}
          {...writing}
          entered={entered}
          write={write}
          onNext={setWriting}
        />
      )}
    </div>
  );
}
