import { useRef, useState } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import { plural } from "../../lib/text";
import { useAttempt } from "../../lib/useAttempt";
import type { PadScores, ShownPad } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/Fields";
import { Icon } from "../../ui/Icon";
import { BothHands } from "./BothHands";
import { type Entry, newId, type Round } from "./pads";
import { bothNames, whatHappened, working } from "./words";

/** Ten cards can count no more. */
const MOST_DEADWOOD = 98;

/** A round as it is being written. A count that is not yet given is null. */
export interface Draft extends Omit<Round, "counts"> {
  counts: [number | null, number | null];
}

export const blankDraft = (players: Round["players"], knocker: 0 | 1): Draft => ({
  players,
  knocker,
  counts: [null, null],
  big: false,
  spade: false,
});

function finished(draft: Draft): Round | null {
  const [own, theirs] = draft.counts;
  if (draft.knocker === null) return { ...draft, counts: [0, 0], big: false };
  return own === null || theirs === null ? null : { ...draft, counts: [own, theirs] };
}

function KnockKeys({
  scores,
  onKey,
}: {
  scores: PadScores;
  onKey: (n: number, big: boolean) => void;
}) {
  const key = (label: string | number, count: number, big = false) => (
    <button key={label} type="button" class={count ? "" : "gin"} onClick={() => onKey(count, big)}>
      {label}
    </button>
  );
  return (
    <div class="pad-keys">
      {Array.from({ length: scores.knockLimit }, (_, index) => key(index + 1, index + 1))}
      {key("Gin", 0)}
      {scores.bigGin && key("Big gin", 0, true)}
    </div>
  );
}

function DigitKeys({ onKey }: { onKey: (digit: string) => void }) {
  return (
    <div class="pad-keys digits">
      {[..."1234567890"].map((digit) => (
        <button key={digit} type="button" onClick={() => onKey(digit)}>
          {digit}
        </button>
      ))}
      <button type="button" class="erase" onClick={() => onKey("Backspace")}>
        <Icon name="back" /> Erase
      </button>
    </div>
  );
}

/** A new round; or a correction `of` one; or one that was forgotten, and goes `before` another. */
export interface Writing {
  /** For its entry. */
  id: string;
  start: Draft;
  of?: string;
  before?: string;
}

interface Props extends Writing {
  pad: ShownPad;
  write: (entry: Entry) => Promise<void>;
  /** With null, it closes. */
  onNext: (writing: Writing | null) => void;
}

export function RoundDialog({ pad, id, start, of, before, write, onNext }: Props) {
  const { scores, setting } = pad;
  const onClose = () => onNext(null);
  const { attempt, isBusy, error } = useAttempt();
  const save = (entry: Entry) => attempt(() => write(entry).then(onClose));
  const [draft, setDraft] = useState(start);
  const [slot, setSlot] = useState(0);
  // The first digit replaces a count that was already there.
  const [isTyping, setTyping] = useState(false);
  const [hasHands, setHands] = useState(false);
  const [isRemoving, setRemoving] = useState(false);
  const entry = useRef<HTMLDivElement>(null);
  const index = pad.places.findIndex((place) => place.id === (of ?? before));
  const isGap = !!of && pad.places[index]?.is_gap;
  const [own, theirs] = draft.counts;
  const names = bothNames(setting.names, { ...draft, counts: [0, 0] });
  const round = finished(draft);
  const isTooMany = draft.knocker !== null && (theirs ?? 0) > MOST_DEADWOOD;
  const written: Entry | null =
    round && !isTooMany
      ? of
        ? { kind: "correct", id, of, round }
        : { kind: "write", id, before, round }
      : null;
  const trial = useCall(
    "score_pad.try",
    written && { id: pad.id, after: pad.last, entry: written },
  );
  const tried = trial.data;
  const worked = tried?.scores.rounds[tried.places.findIndex((place) => place.id === (of ?? id))];
  const problem = isTooMany
    ? `Ten cards count ${MOST_DEADWOOD} at most.`
    : worked && "problem" in worked && worked.problem;

  const choose = (chosen: number) => {
    setSlot(chosen);
    setTyping(false);
  };
  function type(key: string) {
    const typed = isTyping || key === "Backspace" ? String(theirs ?? "") : "";
    const digits = key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, 3);
    setDraft({ ...draft, counts: [own, digits ? Number(digits) : null] });
    setTyping(true);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (slot === 1 && /^(\d|Backspace)$/.test(event.key)) type(event.key);
  }
  const count = (place: number, figure: string | number | null, note: string) => (
    <button type="button" aria-pressed={slot === place} onClick={() => choose(place)}>
      <bdi>{names[place]}</bdi> <b>{figure ?? "?"}</b> <small>{note}</small>
    </button>
  );

  if (hasHands) {
    const use = (counts: Round["counts"], big: boolean) => {
      setDraft({ ...draft, counts, big });
      choose(1);
      setHands(false);
    };
    const close = () => setHands(false);
    return (
      <BothHands setting={setting} names={names} spade={draft.spade} onUse={use} onClose={close} />
    );
  }
  const insert = () => {
    const players = scores.dueBefore[index] ?? draft.players;
    onNext({ id: newId(), start: blankDraft(players, 0), before: of });
  };
  const title = of
    ? `${isGap ? "Write" : "Correct"} round ${index + 1}`
    : before
      ? `Before round ${index + 1}`
      : `${names[0]}’s knock`;
  return (
    <Dialog title={title} onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the digits have buttons too */}
      <div ref={entry} class="stack pad-entry" onKeyDown={onKeyDown}>
        <div class="stack pad-entry-facts">
          {(of || before) && (
            <Choice<Round["knocker"]>
              legend="Who knocked"
              options={[
                ...([0, 1] as const).map((value) => ({
                  value,
                  label: setting.names[draft.players[value]],
                })),
                { value: null, label: "Nobody" },
              ]}
              value={draft.knocker}
              onChange={(knocker) => setDraft({ ...draft, knocker })}
            />
          )}
          {draft.knocker !== null && scores.spadeDoubles && (
            <Choice
              legend="The first upcard"
              options={[
                { value: false, label: "Not a spade" },
                { value: true, label: "♠ A spade: double" },
              ]}
              value={draft.spade}
              onChange={(spade) => setDraft({ ...draft, spade })}
            />
          )}
          {draft.knocker !== null && (
            <div class="pad-counts">
              {count(0, own === 0 ? (draft.big ? "Big gin" : "Gin") : own, "knocked with")}
              {count(1, theirs, own === 0 ? "was left with" : "after lay-offs")}
            </div>
          )}
        </div>
        {/* One pad of keys takes the other's place, and 2 against 25 is two taps on one spot. */}
        <div class="pad-keyboard" data-repeats>
          {draft.knocker !== null &&
            (slot === 0 ? (
              <KnockKeys
                scores={scores}
                onKey={(figure, big) => {
                  setDraft({ ...draft, counts: [figure, theirs], big });
                  choose(1);
                  // The key that had the focus is about to go.
                  entry.current
                    ?.querySelector<HTMLElement>(".pad-counts :last-child[aria-pressed]")
                    ?.focus();
                }}
              />
            ) : (
              <DigitKeys onKey={type} />
            ))}
        </div>
        <div class="stack pad-entry-end">
          <p class="pad-working" role="status">
            {round && worked && "kind" in worked ? (
              <>
                {whatHappened(setting.names, round, worked)}: {working(round, worked)}.{" "}
                {worked.winner !== null && (
                  <b>{`${setting.names[worked.winner]} scores ${plural(worked.points, "point")}.`}</b>
                )}
              </>
            ) : (
              !round && `Tap ${names[own === null ? 0 : 1]}’s deadwood.`
            )}
          </p>
          <Alert text={error ? `That was not saved. ${error}` : problem || trial.error} />
          <Button
            label="Write it down"
            look="primary large"
            disabled={!written || (!!problem && !of)}
            aria-busy={isBusy}
            onClick={() => written && save(written)}
          />
          <div class="row pad-links">
            {draft.knocker !== null && (
              <button type="button" onClick={() => setHands(true)}>
                Work it out from the cards
              </button>
            )}
            {of && !isGap && (
              <button type="button" onClick={insert}>
                Add a round before it
              </button>
            )}
            {of && (
              <button
                type="button"
                onClick={() =>
                  isRemoving ? save({ kind: "remove", id: `${id}-r`, of }) : setRemoving(true)
                }
              >
                {isRemoving ? "Really remove it?" : isGap ? "It was never played" : "Remove"}
              </button>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
