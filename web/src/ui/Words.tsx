import type { ComponentChildren } from "preact";
import { PIPS } from "./cards/CardFace";
import { type Card, fromPretty, indexOf, PRETTY_CARD, spoken, suitOf } from "./cards/card";
import { explain, GLOSSARY } from "./glossary";

const TERMS = Object.keys(GLOSSARY).join("|");
const TOKEN = new RegExp(
  `\u2068[^\u2069]*\u2069|(?:\\*\\*(.+?)\\*\\*|(${PRETTY_CARD.source})|\\b((${TERMS})s?)\\b)([.,:!?]*)`,
  "g",
);

export function CardName({ card }: { card: Card }) {
  return (
    <span class={`card-name suit-${suitOf(card)}`} role="img" aria-label={spoken(card)}>
      {indexOf(card)}
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={PIPS[suitOf(card)]} />
      </svg>
    </span>
  );
}

export function Term({ term, children }: { term: string; children: ComponentChildren }) {
  return (
    <button type="button" class="term" onClick={() => explain(term)}>
      {children}
    </button>
  );
}

function pieces(text: string, linked: Set<string>): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    const [whole, bold, card, word, term, stop] = match;
    parts.push(text.slice(end, match.index));
    end = match.index + whole.length;
    if (bold) parts.push(<strong>{pieces(bold + stop, linked)}</strong>);
    else if (card) parts.push(<CardName card={fromPretty(card)} />, stop);
    else if (term && !linked.has(term)) {
      linked.add(term);
      // A line may break after a button, which would strand the full stop.
      parts.push(
        <span class="unbroken">
          <Term term={term}>{word}</Term>
          {stop}
        </span>,
      );
    } else parts.push(whole);
  }
  return [...parts, text.slice(end)];
}

interface Props {
  text: string;
  /** Whether to leave game words as they are. */
  plain?: boolean;
  /** The element that holds it, if it has one to itself. */
  as?: "p" | "li" | "dd" | "td" | "h2" | "span";
  class?: string;
}

/** A sentence with **emphasis**, coloured cards, and game words that explain themselves. */
export function Words({ text, plain, as: Holder, class: look }: Props) {
  const parts = pieces(text, new Set(plain ? Object.keys(GLOSSARY) : []));
  return Holder ? <Holder class={look}>{parts}</Holder> : parts;
}
