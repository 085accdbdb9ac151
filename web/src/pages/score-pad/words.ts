// How a round's points and a game's result are put.
import { shortName } from "../../lib/names";
import type { PadHeading, WorkedRound } from "../../lib/wire";
import { formatted, listed, type Saying, say, t } from "../../lib/words";
import type { Round } from "./pads";

/** A name that was not given is blank. */
export const namesOf = ({ names }: { names: string[] }) =>
  names.map((name, player) => name.trim() || t("pad-player", { number: player + 1 }));

export const teamName = (names: string[], players: readonly number[]) =>
  listed(players.map((player) => names[player] ?? ""));

/** In letters, which sets the size at which no name need be broken. */
export const longestWord = (names: string[]) =>
  Math.max(4.7, ...names.flatMap((name) => name.split(" ").map((word) => [...word].length)));

/** Each side's name for a column: as short as it must be, unless two would then look alike. */
export function headings(names: string[], sides: number[][], letters: number): string[] {
  const others = (player: number) => names.filter((_, other) => other !== player);
  const short = (player: number) => shortName(names[player] ?? "", letters, others(player));
  return sides.map((side) => side.map(short).join(" & "));
}

/** The knocker's name, and the other player's. */
export function bothNames(names: string[], { players, knocker }: Round): [string, string] {
  const seat = knocker ?? 0;
  return [names[players[seat]] ?? "", names[players[seat ? 0 : 1]] ?? ""];
}

/** "(23 − 7 + 25) × 2 = 82", on one line. */
function working({ counts }: Round, { bonus, multiplier, points }: WorkedRound) {
  const [low, high] = [formatted(Math.min(...counts)), formatted(Math.max(...counts))];
  const margin = counts[0] === 0 ? high : `${high} − ${low}`;
  const sum = bonus ? `${margin} + ${formatted(bonus)}` : margin;
  const whole = multiplier > 1 ? `(${sum}) × ${formatted(multiplier)}` : sum;
  return `${whole} = ${formatted(points)}`.replaceAll(" ", "\u00a0");
}

export function whatHappened(names: string[], round: Round, worked: WorkedRound): Saying {
  const [knocker, other] = bothNames(names, round);
  return say("pad-round", { kind: worked.kind, knocker, other, sum: working(round, worked) });
}

export function standing(pad: Pick<PadHeading, "names" | "winners" | "points" | "rounds">): Saying {
  const { rounds, points } = pad;
  const [first = 0, second = 0] = points;
  const winners = pad.winners.map((player) => namesOf(pad)[player] ?? "");
  const [winner] = winners;
  if (points.length > 2)
    return winner ? say("pad-won", { winners }) : say("pad-unfinished", { rounds });
  return winner
    ? say("pad-won-at", { winner, first, second })
    : say("pad-unfinished-at", { rounds, first, second });
}
