import type { ComponentChildren } from "preact";
import { formatted, t } from "../lib/words";

interface Props {
  class: string;
  caption?: string;
  /** One for each of a row's figures. */
  headings: string[];
  rows: { name?: string; note?: ComponentChildren; figures: number[]; look?: string }[];
}

/** A row of figures for each player, as in standings. */
export function PlayerTable({ class: look, caption, headings, rows }: Props) {
  return (
    <table class={look}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {[t("common-player"), ...headings].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, note, figures, look }, place) => (
          <tr key={place} class={look}>
            <th scope="row">
              <bdi>{name}</bdi>
              {note}
            </th>
            {figures.map((figure, column) => (
              <td key={column}>{formatted(figure)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
