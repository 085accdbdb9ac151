import { useRef, useState } from "preact/hooks";
import { plural } from "../../lib/text";
import { useAttempt } from "../../lib/useAttempt";
import type { ShownPad } from "../../lib/wire";
import { Confetti } from "../../table/Moment";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { PlayerTable } from "../../ui/PlayerTable";
import { Board } from "./Board";
import { PadSheet, RoundNote } from "./PadSheet";
import { type Entry, newId, type Outcome, type Round, tally } from "./pads";
import { blankDraft, RoundDialog, type Writing } from "./RoundDialog";
import { teamName, verdict } from "./words";

function Tally({ own, others }: { own: Outcome; others: Outcome[] }) {
  const { games, players } = tally(own.names, [own, ...others]);
  const isOver = own.winners.length > 0;
  // With this game alone, it would only repeat the totals.
  if (games <= Number(isOver)) return null;
  const caption = `The tally, after ${plural(games, "game")} together`;
  const rows = players.map(({ name, won, points }) => ({ name, figures: [won, points] }));
  return (
    <PlayerTable
      class="sheet pad-tally"
      caption={caption}
      headings={["Won", "Points"]}
      rows={rows}
    />
  );
}

interface Props {
  pad: ShownPad;
  others: Outcome[];
  write: (entry: Entry) => Promise<void>;
  onPlayAgain: () => Promise<void>;
}

export function OpenPad({ pad, others, write, onPlayAgain }: Props) {
  const { scores, places } = pad;
  const { names } = pad.setting;
  const [writing, setWriting] = useState<Writing | null>(null);
  const { attempt, isBusy, error } = useAttempt();
  const wasInPlay = useRef(false);
  wasInPlay.current ||= scores.due.length > 0;

  // Pressing again after a failure sends the same entry, in case the first did arrive.
  const drawId = useRef({ after: "", id: "" });
  if (drawId.current.after !== pad.last) drawId.current = { after: pad.last, id: newId() };
  const writeDraw = (players: Round["players"]) =>
    write({ kind: "write", id: drawId.current.id, round: { players, knocker: null } });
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
  const scoreOf = (players: readonly number[]) =>
    scores.sheets.find(({ sides }) => sides.join() === players.join())?.totals.join(" to ");
  return (
    <div class="stack pad">
      <div class="stack tight pad-now">
        <Board names={names} scores={scores} />
        <Alert text={error && `That was not saved. ${error}`} />
        {scores.due.map(({ players, dealer }) => (
          <section key={players.join()} class="pad-due" aria-label={teamName(names, players)}>
            <p class="row pad-links" role="status">
              <span>
                <b>{names[dealer]} deals.</b> {isRoundRobin && `It is ${scoreOf(players)}.`}
              </span>
              {places.length === 0 && (
                <button type="button" onClick={() => attempt(changeDealer)}>
                  Change the dealer
                </button>
              )}
            </p>
            {([0, 1] as const).map((seat) => (
              <button
                key={seat}
                type="button"
                class="button primary large"
                disabled={isBusy}
                onClick={() => begin(players, seat)}
              >
                <span>
                  <bdi>{names[players[seat]]}</bdi>{" "}
                  <small>{scores.knockLimit ? "knocked, or gin" : "went gin"}</small>
                </span>
              </button>
            ))}
            <Button
              label="A draw"
              look="outline"
              disabled={isBusy}
              onClick={() => attempt(() => writeDraw(players))}
            />
          </section>
        ))}
        {scores.winners.length > 0 && (
          <section class="stack tight pad-over">
            {wasInPlay.current && <Confetti />}
            <h2 aria-live="polite">
              {verdict(names, scores)}
              {leads && ` by ${first - second}`}!
            </h2>
            <Button label="Play again" look="primary large" onClick={() => attempt(onPlayAgain)} />
          </section>
        )}
      </div>
      <section class="pad-paper paper stack" aria-label="The score sheet">
        <p class="pad-date">
          {new Date(pad.startedAt * 1000).toLocaleDateString([], { dateStyle: "long" })}
          <span>{`${scores.rules.name} rules${scores.target ? `, to ${scores.target}` : ""}`}</span>
        </p>
        {scores.sheets.map((sheet) => (
          <PadSheet key={sheet.sides.join("/")} sheet={sheet} {...notes} />
        ))}
        {uncounted.length > 0 && (
          <div class="pad-uncounted">
            <h2>Not counted</h2>
            {uncounted.map((index) => (
              <RoundNote key={index} index={index} {...notes} />
            ))}
          </div>
        )}
        <Tally own={{ names, ...scores }} others={others} />
        <details>
          <summary>The rules in force</summary>
          <ul class="bullets">
            {scores.rules.words.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </details>
      </section>
      {writing && (
        <RoundDialog key={writing.id} pad={pad} {...writing} write={write} onNext={setWriting} />
      )}
    </div>
  );
}
