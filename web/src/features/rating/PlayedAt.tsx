import { useLadder } from "../start-game/ladder";

const NEAR = 50;

/** What some rounds were worth as a rating, and whose level that is. */
export function PlayedAt({ rating }: { rating: number }) {
  const gap = (each: { rating: number }) => Math.abs(each.rating - rating);
  const [nearest] = [...useLadder().ladder].sort((a, b) => gap(a) - gap(b));
  return (
    <>
      Luck aside, you played at a rating of <b>{rating}</b>
      {nearest && gap(nearest) <= NEAR ? `, like ${nearest.name}.` : "."}
    </>
  );
}
