import type { Rated, Scene, Style } from "../../lib/wire";

/** How the coach expects an opponent to play. */
export const STYLES: Record<Style, string> = {
  quick: "knocks as soon as they can",
  mixed: "usually knocks, but may play on",
  patient: "often plays on for gin",
};

export const isSlip = (move: Pick<Rated, "grade">) =>
  move.grade !== "best" && move.grade !== "good";

export const situation = ([own, theirs]: number[], target: number, scene: Scene) =>
  `You ${own}, them ${theirs} · to ${target} · knock at ${scene.knockLimit}`;

/** The card, heap and button that an action uses, for the table to light up. */
export function litBy(action: string, scene: Scene): string[] {
  const [verb = "", card] = action.split(" ");
  const isGin = verb === "biggin" || (verb === "knock" && scene.leaves[card ?? ""] === 0);
  const heap = { take: "pile", draw: "stock" }[verb];
  return [isGin ? "gin" : verb, card, heap].filter((part) => part !== undefined);
}
