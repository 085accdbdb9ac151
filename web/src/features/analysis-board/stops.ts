// The moments that the analysis board can stop at, and the moves between them.

import type { Analysis, Judged, Moment, Rated, RoundReview } from "../../lib/wire";
import { type Saying, say } from "../../lib/words";
import type { Side } from "../../table/scene";
import { actionsIn } from "./links";

export interface Made {
  side: Side;
  label: Saying;
  /** Ungraded moves have none. */
  mark?: Pick<Judged, "grade" | "pointsLost">;
  /** The player's own moves come with their reasons, and the opponent's with the best in words. */
  judged?: Judged;
  best?: Saying;
  notes?: Saying[];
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

/** An action that the coach has not put into words. */
export function plainLabel(action: string): Saying {
  const [verb = "", card = ""] = action.split(" ");
  const labels: Record<string, Saying> = {
    pass: say("advice-move-pass"),
    take: say("board-move-take"),
    draw: say("advice-move-draw"),
    discard: say("advice-move-discard", { card }),
    knock: say("advice-move-knock", { card }),
    biggin: say("advice-move-big-gin"),
    layoff: say("advice-move-lay-off", { card }),
  };
  return labels[verb] ?? say("advice-move-done");
}

const HELPS = {
  hint: say("board-had-hint"),
  tutor: say("board-had-check"),
  aids: say("board-had-counts"),
};

export function madeIn(review: RoundReview, index: number): Made | undefined {
  const own = review.decisions.find((each) => each.index === index);
  if (own) {
    const notes = own.help.map((kind) => HELPS[kind]);
    return { side: 0, label: own.label, mark: own, judged: own, notes };
  }
  const theirs = review.theirMoves.find((each) => each.index === index);
  if (theirs) {
    const { label, grade, points_lost: pointsLost, best } = theirs;
    return { side: 1, label, mark: { grade, pointsLost }, best };
  }
  if (!review.madeForYou.includes(index)) return undefined;
  const notes = [say("board-made-for-you")];
  return { side: 0, label: plainLabel(actionsIn(review.dealt)[index] ?? ""), notes };
}
