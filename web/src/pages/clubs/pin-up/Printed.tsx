import { render } from "preact";
import { dated, decimal, signed, t } from "../../../lib/words";
import type { Cell, Printout } from "./printouts";
import "./printed.css";

/** A grid with more columns than this lies across the paper, where the browser can turn it. */
const MOST_UPRIGHT = 12;
/** With no more rows than this, a list is set larger, to be read on a wall. */
const MOST_IN_LARGE_TYPE = 18;

export interface Letterhead {
  clubName: string;
  title: string;
}

const isFraction = (cell?: Cell) => typeof cell === "number" && !Number.isInteger(cell);

function Printed({ clubName, title, printout }: Letterhead & { printout: Printout }) {
  const { headings, rows, note, diagonal } = printout;
  const now = new Date();
  const isInGrid = (column: number) => diagonal !== undefined && column >= diagonal;
  const kindOf = (column: number) => {
    if (isInGrid(column)) return "against";
    return rows.some((row) => row[column] && typeof row[column] === "string") ? "text" : "figure";
  };
  // An empty column for points stays, to be filled in by hand.
  const isUsed = (column: number) => isInGrid(column) || rows.some((row) => row[column] !== "");
  const columns = [...headings.keys()].filter(isUsed).map((at) => ({ at, kind: kindOf(at) }));
  // One alone is an average, under whole numbers.
  const areFractions = headings.map(
    (_, at) => rows.filter((row) => isFraction(row[at])).length > 1,
  );
  function shown(cell: Cell | undefined, column: number) {
    if (typeof cell !== "number") return <bdi>{cell}</bdi>;
    const digits = isFraction(cell) || areFractions[column] ? 1 : 0;
    return (printout.signed?.includes(column) ? signed : decimal)(cell, digits);
  }
  const isGrid = diagonal !== undefined || columns.length > MOST_UPRIGHT;
  const size = isGrid ? "grid" : rows.length > MOST_IN_LARGE_TYPE ? "long" : "short";
  return (
    <div
      data-size={size}
      data-across={columns.length > MOST_UPRIGHT || null}
      style={{ "--columns": columns.length, "--ems": diagonal === undefined ? 3.1 : 4.1 }}
    >
      <table>
        {/* All of this is repeated on each sheet. */}
        <thead>
          <tr>
            <td colSpan={columns.length} class="letterhead">
              <p>
                <span>
                  <bdi>{clubName}</bdi> · <bdi>{title}</bdi>
                </span>
                <small>
                  {t("pin-up-printed-on", {
                    day: dated(now, { dateStyle: "long" }),
                    time: dated(now, { timeStyle: "short" }),
                  })}
                </small>
              </p>
              <h1>{printout.title}</h1>
            </td>
          </tr>
          <tr>
            {columns.map(({ at, kind }) => (
              <th key={at} data-kind={kind}>
                <bdi>{headings[at]}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <tr key={line}>
              {columns.map(({ at, kind }) => (
                <td key={at} data-kind={isInGrid(at) && at - line === diagonal ? "own" : kind}>
                  {shown(row[at], at)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {note && <p>{note}</p>}
    </div>
  );
}

const sheet = Object.assign(document.createElement("div"), { className: "pin-up-sheet" });

/** Until `putAway`, this is all that the page prints: a phone lays it out only later. */
export function printOut(letterhead: Letterhead, printout: Printout) {
  render(<Printed {...letterhead} printout={printout} />, document.body.appendChild(sheet));
  window.print();
}

export const putAway = () => sheet.remove();
