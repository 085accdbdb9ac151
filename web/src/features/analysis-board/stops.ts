// The moments that the analysis board can stop at, and the moves between them.

import type { Analysis, Moment, Rated } from "../../lib/wire";
import { type Saying, say } from "../../lib/words";
import type { Side } from "../../table/scene";

export type Verdict = Rated & { better: Rated | null };

export interface Made {
  side: Side;
  action: string;
  label: Saying;
  verdict?: Verdict;
  /** Whether it is to have a verdict, once the coach gets to it. */
  isAwaited?: boolean;
  /** Whether the verdict is a deep one. */
  isDeep?: boolean;
  notes?: Saying[];
}

export interface Stop extends Moment {
  /** The position with its true cards, where they are known, for playing on. */
  deal?: string;
  /** Its ranked moves, if they have been fetched already. */
  analysis?: Analysis;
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
