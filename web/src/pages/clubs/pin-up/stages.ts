import type { FixtureView, TournamentBulletin } from "../../../lib/wire";

/** A game, or one to come, with whoever is known to be in it. */
export type Tie = Partial<FixtureView> & { sides: (number | undefined)[] };

/** Until the last 16, a bracket is too large to show. */
const MOST_TIES = 8;

/** On to the final. Each stage has half the ties of the one before. */
export function stagesOf({ rounds, standings }: TournamentBulletin): Tie[][] {
  const played = rounds.filter((each) => each.isKnockout).map((each) => each.fixtures);
  const width = (games: FixtureView[]) =>
    2 ** Math.ceil(Math.log2(1 + Math.max(0, ...games.map((each) => each.slot))));
  const stages: Tie[][] = [];
  for (const games of played.reverse()) {
    const length = stages[0] ? 2 * stages[0].length : width(games);
    // Where so many left that a round was passed over, the earlier ones no longer join up.
    if (width(games) > length) break;
    stages.unshift(
      Array.from({ length }, (_, slot) => {
        const game = games.find((each) => each.slot === slot);
        return { ...game, sides: [game?.players[0], game?.players[1]] };
      }),
    );
  }
  if ((stages.at(-1)?.length ?? 0) > MOST_TIES) return [];
  const goesOn = (tie?: Tie) =>
    standings.find((each) => each.member === tie?.winner && each.isCheckedIn)?.member;
  for (let last = stages.at(-1); last && last.length > 1; last = stages.at(-1)) {
    const before = last;
    stages.push(
      Array.from({ length: before.length / 2 }, (_, slot) => ({
        sides: [goesOn(before[2 * slot]), goesOn(before[2 * slot + 1])],
      })),
    );
  }
  return stages;
}
