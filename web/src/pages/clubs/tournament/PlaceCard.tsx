import type { ComponentChildren } from "preact";
import { decimal } from "../../../lib/words";
import { Face } from "../../../ui/Face";
import { Icon } from "../../../ui/Icon";
import { Words } from "../../../ui/Words";
import "./place-card.css";

interface CardProps {
  title: string;
  note?: string;
  picture?: ComponentChildren;
  children?: ComponentChildren;
}

/** As on a dinner table: where this one person belongs. */
export function PlaceCard({ title, note, picture, children }: CardProps) {
  return (
    <section class="paper stack tight place-card">
      {picture}
      <div role="status">
        <h2>{title}</h2>
        {note && <p class="quiet">{note}</p>}
      </div>
      {children}
    </section>
  );
}

export const Tick = () => (
  <span class="disc place-tick">
    <Icon name="check" />
  </span>
);

interface TableProps {
  table: number;
  /** The reader's, and then their opponent's. */
  names: string[];
  children: ComponentChildren;
}

export function TableCard({ table, names: [own, name = ""], children }: TableProps) {
  return (
    <section class="paper stack tight place-card at-table">
      <div class="abreast place-seats" aria-hidden="true">
        <Face name={own} />
        <span class="disc">{decimal(table, 0)}</span>
        <Face name={name} />
      </div>
      <div role="status">
        <Words as="h2" id="tournament-table-against" facts={{ table, name }} />
      </div>
      {children}
    </section>
  );
}
