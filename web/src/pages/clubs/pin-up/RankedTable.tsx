import type { ComponentChildren } from "preact";
import { formatted, t } from "../../../lib/words";
import { placeAt } from "./reading";
import "./ranked.css";

export interface RankedRow {
  member: number;
  /** Equals share one. Null, or 0, while there is nothing to go by. */
  place: number | null;
  name: string;
  /** Small, under the name. */
  note?: ComponentChildren;
  /** The first is the one that counts most, unless the table names another. */
  figures: ComponentChildren[];
  isGone?: boolean;
  /** With either of these, the row can be tapped. */
  href?: string;
  onClick?: () => void;
}

interface Props {
  /** For screen readers. */
  label: string;
  /** One for each figure. Four short ones fit the narrowest phone. */
  headings: string[];
  rows: RankedRow[];
  me?: number;
  /** Which figure, from 0, stands out. */
  leading?: number;
  /** How the rows are ordered. */
  note?: ComponentChildren;
}

function Name({ row: { name, href, onClick } }: { row: RankedRow }) {
  const text = <bdi>{name}</bdi>;
  if (href) return <a href={href}>{text}</a>;
  if (!onClick) return text;
  return (
    <button type="button" onClick={onClick}>
      {text}
    </button>
  );
}

/** Any of a club's tables of people, best first. It belongs on paper, such as a `.panel`. */
export function RankedTable({ label, headings, rows, me, leading = 0, note }: Props) {
  return (
    <div class="stack tight">
      <table class="ranked" aria-label={label}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t("pin-up-place")}</span>
            </th>
            {[t("common-player"), ...headings].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={row.member} aria-current={row.member === me} data-gone={row.isGone || null}>
              <td>
                {!!row.place && (
                  <span class={row.place === 1 ? "disc first" : "disc"}>{placeAt(rows, at)}</span>
                )}
              </td>
              <th scope="row">
                <Name row={row} />
                {row.member === me && <span class="you-tag">{t("common-you")}</span>}
                {row.note && <small>{row.note}</small>}
              </th>
              {row.figures.map((figure, column) => (
                <td key={column} class={column === leading ? "leading" : undefined}>
                  {typeof figure === "number" ? formatted(figure) : figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {note && <p class="ranked-note">{note}</p>}
    </div>
  );
}
