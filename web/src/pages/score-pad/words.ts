// How a round's points and a game's result are put.
import { listed, shortName } from "../../lib/text";
import type { PadScores, WorkedRound } from "../../lib/wire";
import type { Round } from "./pads";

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

/** "Ann went gin". */
export function whatHappened(names: string[], round: Round, { kind }: WorkedRound): string {
  const [knocker, other] = bothNames(names, round);
  return {
    draw: "A draw",
    knock: `${knocker} knocked`,
    undercut: `${other} undercut ${knocker}`,
    gin: `${knocker} went gin`,
    big_gin: `${knocker} went big gin`,
  }[kind];
}

/** "(23 − 7 + 25) × 2 = 82". */
export function working({ counts }: Round, { kind, bonus, multiplier, points }: WorkedRound) {
  if (kind === "draw") return "nobody scores";
  const [low, high] = [Math.min(...counts), Math.max(...counts)];
  const margin = counts[0] === 0 ? `${high}` : `${high} − ${low}`;
  const sum = bonus ? `${margin} + ${bonus}` : margin;
  return `${multiplier > 1 ? `(${sum}) × ${multiplier}` : sum} = ${points}`;
}

export function verdict(names: string[], { winners }: Pick<PadScores, "winners">): string {
  return `${teamName(names, winners)} ${winners.length > 1 ? "win" : "wins"}`;
}
