import { useRef, useState } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import { useAttempt } from "../../lib/useAttempt";
import type { PadScores, ShownPad } from "../../lib/wire";
import { formatted, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import type { Card } from "../../ui/cards/card";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/Fields";
import { Icon } from "../../ui/Icon";
import { Words } from "../../ui/Words";
import { BothHands } from "./BothHands";
import { type Entry, newId, type Round } from "./pads";
import { bothNames, namesOf, whatHappened } from "./words";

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
  const key = (label: string, count: number, big = false) => (
    <button key={label} type="button" class={count ? "" : "gin"} onClick={() => onKey(count, big)}>
      {label}
    </button>
  );
  return (
    <div class="pad-keys">
      {Array.from({ length: scores.knockLimit }, (_, index) =>
        key(formatted(index + 1), index + 1),
      )}
      {key(t("pad-gin"), 0)}
      {scores.bigGin && key(t("pad-big-gin"), 0, true)}
    </div>
  );
}

function DigitKeys({ onKey }: { onKey: (digit: string) => void }) {
  return (
    <div class="pad-keys digits">
      {[..."1234567890"].map((digit) => (
        <button key={digit} type="button" onClick={() => onKey(digit)}>
          {formatted(Number(digit))}
        </button>
      ))}
      <button type="button" class="erase" onClick={() => onKey("Backspace")}>
        <Icon name="back" /> {t("pad-erase")}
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

/** What has been put in for a round that is not yet saved. */
export interface Entered {
  draft: Draft;
  /** By seat. */
  hands: [Card[], Card[]];
}

interface Props extends Writing {
  pad: ShownPad;
  /** It outlasts the dialog. */
  entered: Map<string, Entered>;
  write: (entry: Entry) => Promise<void>;
  /** With null, it closes. */
  onNext: (writing: Writing | null) => void;
}

export function RoundDialog({ pad, id, start, of, before, entered, write, onNext }: Props) {
  const { scores, setting } = pad;
  const onClose = () => onNext(null);
  const { attempt, isBusy, error } = useAttempt();
  const save = (entry: Entry) => attempt(() => write(entry).then(onClose));
  const which = [of, before, start.players, start.knocker].join();
  // Saving changes the pad while this is still open, and the next round must start blank.
  const [kept] = useState(entered);
  const earlier = kept.get(which);
  // A correction opens on what the sheet says.
  const [draft, setDraft] = useState(of || !earlier ? start : earlier.draft);
  const [hands, setHands] = useState<Entered["hands"]>(earlier?.hands ?? [[], []]);
  kept.set(which, { draft, hands });
  const [slot, setSlot] = useState(0);
  // The first digit replaces a count that was already there.
  const [isTyping, setTyping] = useState(false);
  const [showsHands, showHands] = useState(false);
  const [isRemoving, setRemoving] = useState(false);
  const entry = useRef<HTMLDivElement>(null);
  const index = pad.places.findIndex((place) => place.id === (of ?? before));
  const isGap = !!of && pad.places[index]?.is_gap;
  const [own, theirs] = draft.counts;
  const everyone = namesOf(setting);
  const names = bothNames(everyone, { ...draft, counts: [0, 0] });
  const round = finished(draft);
  const isTooMany = draft.knocker !== null && (theirs ?? 0) > MOST_DEADWOOD;
  const written: Entry | null =
    round && !isTooMany
      ? of
        ? { kind: "correct", id, of, round }
        : { kind: "write", id, before, round }
      : null;
  // The pad changes just before this closes, and the entry may then make no sense.
  const after = useRef(pad.last);
  if (!isBusy) after.current = pad.last;
  const trial = useCall(
    "score_pad.try",
    written && { id: pad.id, after: after.current, entry: written },
  );
  const isCutOff = !of && !before && trial.error === t("fault-unreachable");
  const tried = trial.data;
  const worked = tried?.scores.rounds[tried.places.findIndex((place) => place.id === (of ?? id))];
  const problem = isTooMany
    ? t("pad-most-deadwood", { most: MOST_DEADWOOD })
    : worked && "problem" in worked && t(worked.problem);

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
    if (slot !== 1 || event.ctrlKey || event.metaKey) return;
    // Some layouts have other marks on the digits' keys.
    const key = /^(\d|Backspace)$/.exec(event.key) ?? /^Digit(\d)$/.exec(event.code);
    if (key?.[1]) type(key[1]);
  }
  const count = (place: number, figure: string | number | null, note: string) => (
    <button type="button" aria-pressed={slot === place} onClick={() => choose(place)}>
      <bdi>{names[place]}</bdi>{" "}
      <b>{typeof figure === "number" ? formatted(figure) : (figure ?? "?")}</b>{" "}
      <small>{note}</small>
    </button>
  );

  if (showsHands) {
    const use = (counts: Round["counts"], big: boolean) => {
      setDraft({ ...draft, counts, big });
      choose(1);
      showHands(false);
    };
    const knockerFirst = ([one, other]: Entered["hands"]): Entered["hands"] =>
      draft.knocker ? [other, one] : [one, other];
    return (
      <BothHands
        setting={setting}
        names={names}
        spade={draft.spade}
        hands={knockerFirst(hands)}
        onChange={(changed) => setHands(knockerFirst(changed))}
        onUse={use}
        onClose={() => showHands(false)}
      />
    );
  }
  const insert = () => {
    const players = scores.dueBefore[index] ?? draft.players;
    onNext({ id: newId(), start: blankDraft(players, 0), before: of });
  };
  const number = index + 1;
  const title = of
    ? t(isGap ? "pad-write-round" : "pad-correct-round", { number })
    : before
      ? t("pad-before-round", { number })
      : t("pad-knock-of", { name: names[0] });
  return (
    <Dialog title={title} staysOpen onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the digits have buttons too */}
      <div ref={entry} class="stack pad-entry" onKeyDown={onKeyDown}>
        <div class="stack pad-entry-facts">
          {(of || before) && (
            <Choice<Round["knocker"]>
              legend={t("pad-who-knocked")}
              options={[
                ...([0, 1] as const).map((value) => ({
                  value,
                  label: everyone[draft.players[value]],
                })),
                { value: null, label: t("pad-nobody") },
              ]}
              value={draft.knocker}
              onChange={(knocker) => setDraft({ ...draft, knocker })}
            />
          )}
          {draft.knocker !== null && scores.spadeDoubles && (
            <Choice
              legend={t("pad-first-upcard")}
              options={[
                { value: false, label: t("pad-not-a-spade") },
                { value: true, label: t("pad-a-spade") },
              ]}
              value={draft.spade}
              onChange={(spade) => setDraft({ ...draft, spade })}
            />
          )}
          {draft.knocker !== null && (
            <div class="pad-counts">
              {count(
                0,
                own === 0 ? t(draft.big ? "pad-big-gin" : "pad-gin") : own,
                t("pad-deadwood"),
              )}
              {count(1, theirs, t(own === 0 ? "pad-deadwood" : "pad-after-lay-offs"))}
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
                {t(whatHappened(everyone, round, worked))}{" "}
                {worked.winner !== null && (
                  <b>
                    {t("pad-scores", {
                      name: everyone[worked.winner] ?? "",
                      points: worked.points,
                    })}
                  </b>
                )}
              </>
            ) : isCutOff ? (
              t("pad-sum-later")
            ) : (
              !round && (
                <Words
                  as="span"
                  id={own ? "pad-tap-after-lay-offs" : "pad-tap-deadwood"}
                  facts={{ name: names[own === null ? 0 : 1] }}
                />
              )
            )}
          </p>
          <Alert
            text={
              error
                ? t("pad-not-saved", { cause: error })
                : problem || (isCutOff ? null : trial.error)
            }
          />
          <Button
            label={t("pad-write")}
            look="primary large"
            disabled={!written || (!!problem && !of)}
            aria-busy={isBusy}
            onClick={() => written && save(written)}
          />
          <div class="row pad-links">
            {draft.knocker !== null && (
              <button type="button" onClick={() => showHands(true)}>
                {t("pad-from-cards")}
              </button>
            )}
            {of && !isGap && (
              <button type="button" onClick={insert}>
                {t("pad-add-before")}
              </button>
            )}
            {of && (
              <button
                type="button"
                onClick={() =>
                  isRemoving ? save({ kind: "remove", id: `${id}-r`, of }) : setRemoving(true)
                }
              >
                {isRemoving
                  ? t("pad-really-remove")
                  : isGap
                    ? t("pad-never-played")
                    : t("pad-remove")}
              </button>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
