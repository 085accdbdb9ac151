// What a message may call. `ginrummy/words/plain_text.py` has the same, and docs/words.md lists them.

import { type FluentFunction, FluentNumber, FluentType, type FluentValue } from "@fluent/bundle";
import { decimal, formatted, type Join, listed, percent, signed } from "./formats";
import { markedCard } from "./marks";

export class Figure extends FluentNumber {
  toString = () => formatted(this.value, this.opts);
}

export class Several extends FluentType<string[]> {
  toString = () => this.value.join(" ");
}

const itemsOf = (value?: FluentValue) =>
  value instanceof Several ? value.value : String(value).split(" ").filter(Boolean);

const ofNumber =
  (format: (amount: number, digits?: number) => string): FluentFunction =>
  ([amount], { digits }) =>
    format(Number(amount), digits?.valueOf() as number | undefined);

/** `inForm` names a card as one of the messages in `card.ftl` does. */
export function functionsWith(inForm: (form: string, card: string) => string) {
  const cards: FluentFunction = ([all], { form, join }) => {
    const named = itemsOf(all).map((card) => (form ? inForm(`${form}`, card) : markedCard(card)));
    return join ? listed(named, join as Join) : named.join(" ");
  };
  return {
    CARD: cards,
    CARDS: cards,
    COUNT: ([items]) => new Figure(itemsOf(items).length),
    LIST: ([items], { join }) => listed(itemsOf(items), join as Join | undefined),
    DECIMAL: ofNumber(decimal),
    PERCENT: ofNumber(percent),
    SIGNED: ofNumber(signed),
  } satisfies Record<string, FluentFunction>;
}
