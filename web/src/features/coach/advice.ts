import type { Grade, Rated, Scene, Style } from "../../lib/wire";
import { type Saying, say, t } from "../../lib/words";

const GRADES: Record<Grade, Saying> = {
  best: say("judged-best"),
  good: say("judged-good"),
  inaccuracy: say("judged-small-mistake"),
  mistake: say("judged-mistake"),
  blunder: say("judged-big-mistake"),
};

/** A move that search cannot tell from the best is not called worse. */
export const gradeOf = ({ grade, cost }: Pick<Rated, "grade" | "cost">) =>
  grade === "good" && cost === 0 ? say("judged-equal") : GRADES[grade];

/** How the coach expects an opponent to play, as a whole sentence. */
export const STYLES: Record<Style, Saying> = {
  quick: say("judged-style-quick"),
  mixed: say("judged-style-mixed"),
  patient: say("judged-style-patient"),
};

export const isSlip = (move: Pick<Rated, "grade">) =>
  move.grade !== "best" && move.grade !== "good";

export const situation = ([own = 0, theirs = 0]: number[], target: number, scene: Scene) =>
  t("judged-situation", { own, theirs, target, limit: scene.knockLimit });

/** The card, heap and button that an action uses, for the table to light up. */
export function litBy(action: string, scene: Scene): string[] {
  const [verb = "", card] = action.split(" ");
  const isGin = verb === "biggin" || (verb === "knock" && scene.leaves[card ?? ""] === 0);
  const heap = { take: "pile", draw: "stock" }[verb];
  return [isGin ? "gin" : verb, card, heap].filter((part) => part !== undefined);
}
