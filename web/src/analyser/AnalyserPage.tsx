import { useEffect, useRef, useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { type Card, pretty } from "../cards/card";
import { isSlip, percent, type Rated, STYLES } from "../coach/advice";
import { GradeTag } from "../coach/GradeTag";
import { PRESETS } from "../lobby/descriptions";
import { LayoutView } from "../table/LayoutView";
import type { Scene } from "../table/scene";
import { Alert } from "../ui/Alert";
import { CopyField } from "../ui/CopyField";
import { Field } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { capital } from "../ui/text";
import { Words } from "../ui/Words";
import "./analyser.css";
import { CardPicker } from "./CardPicker";

const BLANK = {
  hand: "",
  pile: "",
  took: "",
  taken: "",
  upcard: "",
  rules: "standard",
  opponent: "quick",
  mine: "0",
  theirs: "0",
};
const EXAMPLE = {
  ...BLANK,
  hand: "Q♣ Q♦ Q♥ 3♠ 4♠ 5♠ 9♥ 9♣ 6♦ A♥ 2♦",
  pile: "J♦ 5♣ K♠",
  took: "8♥",
};
const PLACES = {
  hand: "Your hand: 10 or 11 cards",
  pile: "The pile, with the top card last",
  took: "What your opponent took and kept",
};
type Typed = typeof BLANK;
type Place = keyof typeof PLACES;

function fromLink(): Typed {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(
    Object.entries(BLANK).map(([name, blank]) => [name, query.get(name) ?? blank]),
  ) as Typed;
}

function Ranking({ scene, moves }: { scene: Scene; moves: Rated[] }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView();
  }, [moves]);
  return (
    <section class="panel stack">
      <h2 ref={heading} tabIndex={-1}>
        Your moves, best first
      </h2>
      <LayoutView layout={scene.hand} />
      <ol class="ranking">
        {moves.map((move) => (
          <li key={move.action}>
            <p class="row">
              <span>
                <Words text={`**${move.label}**`} plain />
              </span>
              <GradeTag move={move} />
            </p>
            <p class="quiet">
              <Words text={isSlip(move) ? `Why not: ${move.reason}` : move.reason} plain />
            </p>
            <small>{percent(move.winChance)} chance of winning the game</small>
          </li>
        ))}
      </ol>
      <CopyField label="A link to this position" url={location.href} />
    </section>
  );
}

export function AnalyserPage() {
  const [typed, setTyped] = useState(fromLink);
  const [picking, setPicking] = useState<{ place: Place; cards: Record<Place, Card[]> }>();
  const [result, setResult] = useState<{ scene: Scene; moves: Rated[] }>();
  const [error, setError] = useState<string>();
  const fail = (failure: unknown) => setError(messageOf(failure));
  const edit = (change: Partial<Typed>) => {
    setTyped({ ...typed, ...change });
    setResult(undefined);
    setError(undefined);
  };
  const input = (name: keyof Typed, more = {}) => (
    <input
      value={typed[name]}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => edit({ [name]: event.currentTarget.value })}
      {...more}
    />
  );

  function analyse(position: Typed) {
    edit(position);
    const stated = Object.entries(position).filter(
      ([name, value]) => value !== BLANK[name as keyof Typed],
    );
    history.replaceState(null, "", `/analyse?${new URLSearchParams(stated)}`);
    const scores = [Number(position.mine), Number(position.theirs)];
    api<typeof result>("analyse", { ...position, scores }).then(setResult, fail);
  }
  useEffect(() => void (typed.hand && analyse(typed)), []);

  // The server reads the text, so that there is one way of spelling cards.
  const pick = (place: Place) =>
    api<Record<Place, Card[]>>("analyse/cards", typed).then(
      (cards) => setPicking({ place, cards }),
      fail,
    );

  return (
    <Page
      title="Position analyser"
      lead="Playing with real cards? Enter what you can see, and the coach ranks your moves."
    >
      <Form class="panel stack" onSubmit={() => analyse(typed)}>
        {(Object.keys(PLACES) as Place[]).map((place) => (
          <div key={place} class="with-button">
            <Field label={PLACES[place]}>
              {input(place, {
                required: place === "hand",
                placeholder: place === "hand" ? "7h 10s Kd …" : "",
              })}
            </Field>
            <button
              type="button"
              class="button"
              aria-label={`Pick cards: ${place}`}
              onClick={() => pick(place)}
            >
              Pick
            </button>
          </div>
        ))}
        <Field label="How your opponent plays">
          <select
            value={typed.opponent}
            onChange={(event) => edit({ opponent: event.currentTarget.value })}
          >
            {Object.entries(STYLES).map(([style, words]) => (
              <option key={style} value={style}>
                {capital(words)}
              </option>
            ))}
          </select>
        </Field>
        <details>
          <summary>Rules, score and more</summary>
          <div class="numbers">
            <Field label="Your score">{input("mine", { type: "number", min: 0 })}</Field>
            <Field label="Their score">{input("theirs", { type: "number", min: 0 })}</Field>
            <Field label="Card you just took from the pile">{input("taken")}</Field>
            <Field label="First upcard, for Oklahoma">{input("upcard")}</Field>
            <Field label="Rules">
              <select
                value={typed.rules}
                onChange={(event) => edit({ rules: event.currentTarget.value })}
              >
                {Object.entries(PRESETS).map(([name, { label }]) => (
                  <option key={name} value={name}>
                    {label}
                  </option>
                ))}
              </select>
            </Field>
          </div>
        </details>
        <div class="submit">
          <Alert text={error} />
          <div class="row fill">
            {!typed.hand && (
              <button type="button" class="button" onClick={() => analyse(EXAMPLE)}>
                Try an example
              </button>
            )}
            <button type="submit" class="button primary">
              Analyse
            </button>
          </div>
        </div>
      </Form>
      {result && <Ranking {...result} />}
      {picking && (
        <CardPicker
          title={PLACES[picking.place].split(/[:,]/)[0] ?? ""}
          cards={picking.cards[picking.place]}
          elsewhere={Object.entries(picking.cards).flatMap(([place, cards]) =>
            place === picking.place ? [] : cards,
          )}
          onChange={(cards) => {
            setPicking({ ...picking, cards: { ...picking.cards, [picking.place]: cards } });
            edit({ [picking.place]: cards.map(pretty).join(" ") });
          }}
          onClose={() => setPicking(undefined)}
        />
      )}
    </Page>
  );
}
