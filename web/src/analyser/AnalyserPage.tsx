import { useEffect, useRef, useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { type Card, pretty } from "../cards/card";
import { percent, type Rated, STYLES } from "../coach/advice";
import { GradeTag } from "../coach/GradeTag";
import { PRESETS } from "../lobby/descriptions";
import { LayoutView } from "../table/KnockDialog";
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
  hand: "QC QD QH 3S 4S 5S 9H 9C 6D AH 2D",
  pile: "JD 5C KS",
  took: "8H",
};
const PLACES = {
  hand: "Your hand: 10 cards, or 11 after drawing",
  pile: "The pile, with the top card last",
  took: "What your opponent took, and still holds",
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
  useEffect(() => heading.current?.focus(), [moves]);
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
              <small>wins {percent(move.winChance)}</small>
            </p>
            <p class="quiet">
              <Words text={move.reason} plain />
            </p>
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
        <Field label="Your opponent">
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
        <Alert text={error} />
        <div class="row fill">
          {!typed.hand && (
            <button type="button" class="button" onClick={() => analyse(EXAMPLE)}>
              Show an example
            </button>
          )}
          <button type="submit" class="button primary">
            Analyse
          </button>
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
