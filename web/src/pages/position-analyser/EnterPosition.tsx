import { useEffect, useRef, useState } from "preact/hooks";
import { Assumed } from "../../features/analysis-board/AboutPosition";
import { addressOf, BLANK, positionOf, type Typed } from "../../features/analysis-board/links";
import { DeckGrid } from "../../features/card-picker/DeckGrid";
import { STYLES } from "../../features/coach/advice";
import { PRESETS } from "../../features/rules-picker/descriptions";
import { useCall } from "../../lib/backend/api";
import { navigate, noteAddress } from "../../lib/router/router";
import { capital, plural } from "../../lib/text";
import type { TypedCards } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { type Card, pretty, spoken } from "../../ui/cards/card";
import { Select, TextField } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { Words } from "../../ui/Words";
import "./analyser.css";

type Place = keyof TypedCards;
const PLACES: Record<Place, string> = { hand: "Your hand", pile: "The pile", took: "They took" };

const EXAMPLE = {
  ...BLANK,
  hand: "Q♣ Q♦ Q♥ 3♠ 4♠ 5♠ 9♥ 9♣ 6♦ A♥ 2♦",
  pile: "9♦ 5♣ 9♠ K♠",
  took: "8♥",
};
const ASKS: Record<Place, string> = {
  hand: "Tap your 10 cards, or 11 if you have drawn.",
  pile: "Tap the discards that you recall, with the top card last.",
  took: "Tap any cards that they took from the pile and kept.",
};
const NO_CARDS: TypedCards = { hand: [], pile: [], took: [] };
const ORDER = Object.keys(PLACES) as Place[];
const HAND_SIZE = 10;
const SHORT_PHONE = "(max-width: 44em) and (min-height: 521px) and (max-height: 700px)";
/** These leave the moves of a link true. Any other change makes them unknown. */
const BESIDE_THE_CARDS = ["mine", "theirs", "opponent", "rules"];

/** Tapped cards are known at once. Typed ones are read by the application, so in one way only. */
function useCards({ hand, pile, took }: Typed, tapped?: TypedCards) {
  const isTyped = !tapped && !!(hand || pile || took);
  const { data, error } = useCall(
    "analysis.read_cards",
    isTyped ? { position: positionOf({ hand, pile, took }) } : null,
  );
  return { cards: isTyped ? data : (tapped ?? NO_CARDS), unread: error };
}

export function EnterPosition({ first, refusal }: { first: Typed; refusal?: string }) {
  const [typed, setTyped] = useState(first);
  const [tapped, setTapped] = useState<TypedCards>();
  const [place, setPlace] = useState<Place>("hand");
  const [problem, setProblem] = useState(refusal);
  const [miscount, setMiscount] = useState<string>();
  const picking = useRef<HTMLDivElement>(null);
  const showDeck = () => picking.current?.scrollIntoView({ block: "nearest" });
  // A short phone has room for the whole deck, but not for the heading too.
  useEffect(() => void (!refusal && matchMedia(SHORT_PHONE).matches && showDeck()), []);
  const { cards: read, unread } = useCards(typed, tapped);
  const cards = read ?? NO_CARDS;
  const hasHand = cards.hand.length >= HAND_SIZE;
  const isWhole = hasHand && (cards.pile.length > 0 || !!typed.taken);
  const preview = useCall("analysis.analyse", isWhole ? { position: positionOf(typed) } : null);

  function edit(change: Partial<Typed>) {
    const keepsStory = Object.keys(change).every((name) => BESIDE_THE_CARDS.includes(name));
    const edited = { ...typed, ...change, story: keepsStory ? typed.story : "" };
    setTyped(edited);
    setProblem(undefined);
    setMiscount(undefined);
    noteAddress(addressOf(edited, { editing: true }));
  }

  function pick(card: Card) {
    if (!read) return setProblem(unread);
    const next = { ...cards };
    for (const each of ORDER) next[each] = cards[each].filter((other) => other !== card);
    if (!ORDER.some((each) => cards[each].includes(card))) next[place].push(card);
    if (next.hand.length > HAND_SIZE + 1) return setMiscount("A hand has 11 cards at most.");
    if (next.hand.length > Math.max(cards.hand.length, HAND_SIZE)) setPlace("pile");
    setTapped(next);
    const texts = Object.fromEntries(ORDER.map((each) => [each, next[each].map(pretty).join(" ")]));
    edit(next.hand.length < cards.hand.length ? { ...texts, taken: "" } : texts);
  }

  function look(card: Card) {
    const at = ORDER.find((each) => cards[each].includes(card));
    const marks = at && { class: `in-${at}`, "aria-label": `${spoken(card)}: ${PLACES[at]}` };
    return { "aria-pressed": !!at, ...marks };
  }

  function goOn() {
    if (!isWhole && (tapped || !typed.hand)) {
      if (hasHand && place === "hand") return setPlace("pile");
      setPlace(hasHand ? "pile" : "hand");
      showDeck();
      const { length } = cards.hand;
      const short = `Your hand has ${plural(length, "card")}. Tap ${HAND_SIZE - length} more.`;
      return setMiscount(
        hasHand ? "Tap at least the pile’s top card." : length ? short : ASKS.hand,
      );
    }
    if (addressOf(typed) === addressOf(first) && refusal) return setProblem(refusal);
    navigate(addressOf(typed));
  }

  const input = (label: string, name: keyof Typed, more = {}) => (
    <TextField
      label={label}
      value={typed[name]}
      autocomplete="off"
      spellcheck={false}
      onText={(text) => {
        if (name in PLACES) setTapped(undefined);
        edit({ [name]: text });
      }}
      {...more}
    />
  );
  const select = (label: string, name: keyof Typed, options: [string, string][]) => (
    <Select
      label={label}
      options={options}
      value={typed[name]}
      onChange={(value) => edit({ [name]: value })}
    />
  );
  const count = { type: "number", min: 0, inputMode: "numeric" };
  const rules = Object.entries(PRESETS).map(([name, { label }]): [string, string] => [name, label]);
  if (!(typed.rules in PRESETS)) rules.unshift([typed.rules, "House"]);
  const styles = Object.entries(STYLES).map(([name, how]): [string, string] => [
    name,
    capital(how),
  ]);

  return (
    <Page
      title="Position analyser"
      lead="Tap in what you can see, and the coach ranks your moves."
      felt
    >
      <Form class="stack tight enter-position" onSubmit={goOn}>
        <div class="panel paper picking" ref={picking}>
          <div class="places">
            {ORDER.map((each) => (
              <button
                key={each}
                type="button"
                class={`in-${each}`}
                aria-pressed={each === place}
                onClick={() => {
                  setPlace(each);
                  setMiscount(undefined);
                }}
              >
                <b>{PLACES[each]}</b> <small>{plural(cards[each].length, "card")}</small>
              </button>
            ))}
          </div>
          <p class="placed" aria-live="polite">
            {miscount ? (
              <b role="alert">{miscount}</b>
            ) : (
              <Words text={cards[place].map(pretty).join(" ") || ASKS[place]} plain />
            )}
          </p>
          <DeckGrid look={look} onPick={pick} />
        </div>
        <div class="go-on">
          <Alert text={problem} />
          <div class="row fill">
            {typed.hand ? (
              <Button label="Clear" href="/analyse" />
            ) : (
              <Button label="Try an example" href={addressOf(EXAMPLE)} />
            )}
            <Button
              label={
                tapped && hasHand && !isWhole && place === "hand" ? "Next: the pile" : "Analyse"
              }
              type="submit"
              look="primary"
            />
          </div>
        </div>
        <div class="panel stack">
          <Assumed list={preview.data?.assumed ?? []} />
          <div class="numbers">
            {input("Your score", "mine", count)}
            {input("Their score", "theirs", count)}
            {input("Cards in the stock", "stock", count)}
            {select("Rules", "rules", rules)}
            {input("Card you just took from the pile", "taken")}
            {input("First upcard, for Oklahoma", "upcard")}
          </div>
          {select("How your opponent plays", "opponent", styles)}
          <details open={!!refusal}>
            <summary>Type the cards instead</summary>
            <div class="stack">
              {input("Your hand: 10 or 11 cards", "hand", { placeholder: "7h 10s Kd …" })}
              {input("The pile, with the top card last", "pile")}
              {input("What your opponent took and kept", "took")}
            </div>
          </details>
        </div>
      </Form>
    </Page>
  );
}
