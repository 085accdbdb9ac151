import { type ComponentChildren, Fragment } from "preact";
import { plural } from "../../lib/text";
import type { PadColumn, PadPlace, PadScores, PadSheet as Sheet } from "../../lib/wire";
import { Icon } from "../../ui/Icon";
import type { Round } from "./pads";
import { headings, longestWord, teamName, whatHappened, working } from "./words";

interface Props {
  names: string[];
  places: PadPlace[];
  scores: PadScores;
  onCorrect: (index: number) => void;
}

/** What happened in a round and its sum. Pressing it corrects it. */
export function RoundNote({ index, names, places, scores, onCorrect }: Props & { index: number }) {
  const [place, worked] = [places[index], scores.rounds[index]];
  if (!place || !worked) return null;
  const round = place.round as Round;
  return (
    <button type="button" class="abreast pad-note" onClick={() => onCorrect(index)}>
      <span class="unseen">Correct round </span>
      <i>{index + 1}</i>{" "}
      {"kind" in worked ? (
        <span>
          {whatHappened(names, round, worked)}:{" "}
          <span class="unbroken">{working(round, worked)}</span>
        </span>
      ) : (
        <span>
          {teamName(names, round.players)}
          {place.is_gap
            ? ". It was removed, and later rounds wait until it is written again."
            : `, ${round.counts.join(" against ")}. ${worked.problem}`}
        </span>
      )}
      <Icon name="pencil" />
    </button>
  );
}

/** One game as it would be kept on paper: running totals, with the working above each. */
export function PadSheet({ sheet, ...props }: Props & { sheet: Sheet }) {
  const { names, scores } = props;
  const { sides, columns } = sheet;
  const width = sides.length * columns.length;
  const heads = headings(names, sides, width > 3 ? 4 : 12);
  const cells = (figure: (column: PadColumn, side: number, game: number) => ComponentChildren) =>
    columns.map((column, game) =>
      sides.map((_, side) => (
        <td key={`${game}-${side}`} class={side === 0 && game > 0 ? "next-game" : ""}>
          {figure(column, side, game)}
        </td>
      )),
    );
  const across = (content: ComponentChildren, look = "") => (
    <tr class={`pad-words ${look}`}>
      <td colSpan={width}>{content}</td>
    </tr>
  );
  const addition = (label: string, key: "gameBonus" | "shutoutBonus" | "boxBonus") =>
    columns.some((column) => column[key].some(Boolean)) && (
      <>
        {across(label)}
        <tr>
          {cells(
            (column, side) =>
              !!column[key][side] && (
                <>
                  {key === "boxBonus" && (
                    <small>{plural(column.boxes[side] ?? 0, "box", "boxes")}</small>
                  )}
                  +{column[key][side]}
                </>
              ),
          )}
        </tr>
      </>
    );
  const ended = columns.filter((column) => column.winner !== null);
  const isBonusDoubled = ended.some(
    (c) => c.isDoubled && c.gameBonus.some((n) => n > scores.gameBonus),
  );
  const hasBonuses = columns.some((column) => column.totals.join() !== column.scores.join());
  return (
    <table class="pad-sheet" style={{ "--columns": width, "--letters": longestWord(heads) }}>
      <thead>
        {columns.length > 1 && (
          <tr class="pad-games">
            {columns.map((_, game) => (
              <th key={game} colSpan={sides.length} class={game ? "next-game" : ""}>
                Game {game + 1}
              </th>
            ))}
          </tr>
        )}
        <tr>
          {columns.map((_, game) =>
            sides.map((side, place) => (
              <th key={`${game}-${side}`} class={place === 0 && game > 0 ? "next-game" : ""}>
                <bdi>{heads[place]}</bdi>
              </th>
            )),
          )}
        </tr>
      </thead>
      <tbody>
        {sheet.lines.map((line) => (
          <Fragment key={line.rounds.join()}>
            {across(line.rounds.map((index) => <RoundNote key={index} index={index} {...props} />))}
            {line.rounds.length > 1 &&
              across(
                line.side === null
                  ? "The teams are level, so nobody scores."
                  : `${teamName(names, sides[line.side] ?? [])} score ${line.points} for this deal.`,
                "netted",
              )}
            {line.side !== null && (
              <tr>
                {cells((_, side, game) => {
                  const reached = side === line.side ? line.reached[game] : null;
                  const isWinning = reached != null && reached >= (scores.target ?? 0);
                  if (reached == null) return null;
                  return (
                    <>
                      {reached !== line.points && width <= 3 && <small>+{line.points} makes</small>}
                      {isWinning ? <mark>{reached}</mark> : reached}
                    </>
                  );
                })}
              </tr>
            )}
          </Fragment>
        ))}
        {sheet.unnetted.length > 0 &&
          across(sheet.unnetted.map((index) => <RoundNote key={index} index={index} {...props} />))}
        {sheet.lines.length + sheet.unnetted.length === 0 &&
          across("Each round is written here, with its sum.", "pad-empty")}
      </tbody>
      {ended.length > 0 && (
        <tfoot>
          {across(hasBonuses ? "Points" : "Totals", "pad-sum")}
          <tr>{cells((column, side) => column.scores[side])}</tr>
          {addition("A shutout doubles the points", "shutoutBonus")}
          {addition(`Game bonus${isBonusDoubled ? ", doubled for a shutout" : ""}`, "gameBonus")}
          {addition(`Boxes, at ${scores.box} each`, "boxBonus")}
          {hasBonuses && across("Totals", "pad-sum")}
          {hasBonuses && <tr>{cells((column, side) => column.totals[side])}</tr>}
          {columns.length > 1 &&
            sheet.winner !== null &&
            across(
              `In all: ${sides.map((side, n) => `${teamName(names, side)} ${sheet.totals[n]}`).join(", ")}`,
              "pad-sum pad-in-all",
            )}
        </tfoot>
      )}
    </table>
  );
}
