// The moments that the analysis board can stop at, and the moves between them.

import { capital } from "../../lib/text";
import type { Analysis, Judged, Moment, Rated, RoundReview } from "../../lib/wire";
import type { Side } from "../../table/scene";
import { pretty } from "../../ui/cards/card";
import { actionsIn } from "./links";

export interface Made {
  side: Side;
  label: string;
  /** Ungraded moves have none. */
  mark?: Pick<Judged, "grade" | "pointsLost">;
  /** The player's own moves come with their reasons, and the opponent's with the best in words. */
  judged?: Judged;
  best?: string;
  note?: string;
}

export interface Stop extends Moment {
  /** What was played from here. */
  made?: Made;
  /** The position with its true cards, where they are known, for playing on. */
  deal?: string;
  /** Its ranked moves, if they have been fetched already. */
  analysis?: Analysis;
}

/** The same move, by a later verdict on it and on the best. */
export function regraded(made: Made, move: Rated, best: Rated): Made {
  const judged = made.judged && { ...made.judged, ...move, better: move === best ? null : best };
  return { ...made, mark: move, judged, best: made.best && best.label };
}

/** An action that the coach has not put into words: "Discard 10♥". */
export function plainLabel(action: string): string {
  const [verb = "", card] = action.replace(/^biggin/, "gin").split(" ");
  const word = capital(verb.replace("layoff", "lay off"));
  return card ? `${word} ${pretty(card)}` : word;
}

/** A move's label, for a list: "Knock 9♣". */
export const shortLabel = (label: string) =>
  label.replace(/,? (?:discarding )?the /, " ").replace(/ from stock$/, "");

const HELPS = { hint: "a hint", tutor: "a move checked", aids: "the aids" };

export function madeIn(review: RoundReview, index: number): Made | undefined {
  const own = review.decisions.find((each) => each.index === index);
  if (own) {
    const help = own.help.map((kind) => HELPS[kind]).join(" and ");
    return { side: 0, label: own.label, mark: own, judged: own, note: help && `You had ${help}.` };
  }
  const theirs = review.theirMoves.find((each) => each.index === index);
  if (theirs) {
    const { label, grade, points_lost: pointsLost, best } = theirs;
    return { side: 1, label, mark: { grade, pointsLost }, best };
  }
  if (!review.madeForYou.includes(index)) return undefined;
  const note = "The computer made this move for you, so it is not graded.";
  return { side: 0, label: plainLabel(actionsIn(review.dealt)[index] ?? ""), note };
}
