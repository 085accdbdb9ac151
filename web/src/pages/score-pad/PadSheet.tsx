import { type ComponentChildren, Fragment } from "preact";
import type { PadColumn, PadPlace, PadScores, PadSheet as Sheet } from "../../lib/wire";
import { formatted, type Saying, say, signed, t } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import { Words } from "../../ui/Words";
import type { Round } from "./pads";
import { headings, longestWord, teamName, whatHappened } from "./words";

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
  const players = round.players.map((player) => names[player] ?? "");
  const [first, second] = round.counts;
  const said =
    "kind" in worked
      ? whatHappened(names, round, worked)
      : place.is_gap
        ? say("pad-gap", { players })
        : say("pad-uncounted", { players, first, second, why: worked.problem });
  return (
    <button type="button" class="abreast pad-note" onClick={() => onCorrect(index)}>
      <span class="unseen">{t("pad-correct-round", { number: index + 1 })} </span>
      <i aria-hidden="true">{formatted(index + 1)}</i>
      <span>{t(said)}</span>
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
  const addition = (label: Saying, key: "gameBonus" | "shutoutBonus" | "boxBonus") =>
    columns.some((column) => column[key].some(Boolean)) && (
      <>
        {across(<Words said={label} />)}
        <tr>
          {cells(
            (column, side) =>
              !!column[key][side] && (
                <>
                  {key === "boxBonus" && (
                    <small>{t("pad-boxes", { count: column.boxes[side] ?? 0 })}</small>
                  )}
                  {signed(column[key][side])}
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
  const inAll = sides.map((side, place) =>
    say("pad-total-of", { name: teamName(names, side), points: sheet.totals[place] ?? 0 }),
  );
  return (
    <table class="pad-sheet" style={{ "--columns": width, "--letters": longestWord(heads) }}>
      {columns.length > 1 && (
        <caption>
          <Words id="pad-hollywood" />
        </caption>
      )}
      <thead>
        {columns.length > 1 && (
          <tr class="pad-games">
            {columns.map((_, game) => (
              <th key={game} colSpan={sides.length} class={game ? "next-game" : ""}>
                {t("pad-game", { number: game + 1 })}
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
                  ? t("pad-teams-tie")
                  : t("pad-team-scores", {
                      team: teamName(names, sides[line.side] ?? []),
                      points: line.points,
                    }),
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
                      {reached !== line.points && width <= 3 && (
                        <small>{signed(line.points)}</small>
                      )}
                      {isWinning ? <mark>{formatted(reached)}</mark> : formatted(reached)}
                    </>
                  );
                })}
              </tr>
            )}
          </Fragment>
        ))}
        {sheet.unnetted.length > 0 &&
          across(sheet.unnetted.map((index) => <RoundNote key={index} index={index} {...props} />))}
        {sheet.lines.length + sheet.unnetted.length === 0 && across(t("pad-empty"), "pad-empty")}
      </tbody>
      {ended.length > 0 && (
        <tfoot>
          {across(t(hasBonuses ? "pad-points" : "pad-totals"), "pad-sum")}
          <tr>{cells((column, side) => formatted(column.scores[side] ?? 0))}</tr>
          {!scores.shutoutDoublesAll && addition(say("pad-shutout"), "shutoutBonus")}
          {addition(say(isBonusDoubled ? "pad-game-bonus-doubled" : "pad-game-bonus"), "gameBonus")}
          {addition(say("pad-box-bonus", { points: scores.box }), "boxBonus")}
          {scores.shutoutDoublesAll && addition(say("pad-shutout-all"), "shutoutBonus")}
          {hasBonuses && across(t("pad-totals"), "pad-sum")}
          {hasBonuses && <tr>{cells((column, side) => formatted(column.totals[side] ?? 0))}</tr>}
          {columns.length > 1 &&
            sheet.winner !== null &&
            across(t("pad-all-totals", { totals: inAll }), "pad-sum pad-in-all")}
        </tfoot>
      )}
    </table>
  );
}
