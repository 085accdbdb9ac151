// The table's words: what just happened, and what to do next.

import type { Move, Scene, Showdown } from "../lib/wire";
import { type Said, type Saying, say, t } from "../lib/words";
import { ginAction, isMyTurn, isStockLow, mustKnock, type Names, type Side } from "./scene";

/** The facts by which a message chooses between "you" and a name. */
export function actor(side: Side, names: Names | undefined, watching: boolean) {
  const who = side === 0 && !watching ? "you" : names?.[side] ? "name" : "opponent";
  return { who, name: names?.[side] ?? "" };
}

/** A label, for a name plate. */
export const nameOf = (side: Side, names: Names) => names[side] || t("table-opponent");

type Actor = ReturnType<typeof actor>;

/** A player's moves in a row: a pass, or a card gained and what was then done. */
function turnsOf(moves: Move[]): [Move, Move?][] {
  const turns: [Move, Move?][] = [];
  for (const move of moves) {
    const turn = turns.at(-1);
    if (turn?.length === 1 && turn[0].side === move.side && turn[0].verb !== "pass")
      turn.push(move);
    else turns.push([move]);
  }
  return turns;
}

function deed({ verb, card }: Move, { who, name }: Actor): Saying {
  if (verb === "knock") return say("table-knocked", { who, name });
  if (verb === "biggin") return say("table-went-big-gin", { who, name });
  if (!card) return say("table-drew-unseen", { who, name });
  if (verb === "pass") return say("table-passed", { who, name, card });
  if (verb === "take") return say("table-took", { who, name, card });
  return say(verb === "draw" ? "table-drew" : "table-discarded", { who, name, card });
}

/** A round's moves as sentences, turn by turn. */
export function told(moves: Move[], names?: Names, watching = false): Said[] {
  return turnsOf(moves).map(([first, then]) => {
    const { who, name } = actor(first.side, names, watching);
    if (!then) return deed(first, { who, name });
    const [{ verb, card }, discard] = [first, then.verb === "discard" && then.card];
    if (!discard) return [first, then].map((move) => deed(move, { who, name }));
    if (!card) return say("table-drew-unseen-and-discarded", { who, name, discard });
    return verb === "take"
      ? say("table-took-and-discarded", { who, name, card, discard })
      : say("table-drew-and-discarded", { who, name, card, discard });
  });
}

/** A player's latest turn, as a caption. After a knock the hand is on show, and needs none. */
export function lastTurn(scene: Scene, side: Side): Said {
  const turn = turnsOf(scene.moves.slice(-4)).findLast(([move]) => move.side === side);
  if (!turn) return [];
  const [{ verb, card }, discard] = [turn[0], turn[1]?.verb === "discard" && turn[1].card];
  if (discard) {
    if (!card) return say("table-last-drew-unseen-and-discarded", { discard });
    return verb === "take"
      ? say("table-last-took-and-discarded", { card, discard })
      : say("table-last-drew-and-discarded", { card, discard });
  }
  if (verb === "knock" || verb === "biggin") return [];
  if (!card) return say("table-last-drew-unseen");
  if (verb === "pass") return say("table-last-passed", { card });
  if (verb === "take") return say("table-last-took", { card });
  return say(verb === "draw" ? "table-last-drew" : "table-last-discarded", { card });
}

export function headline({ kind, winner }: Showdown, names: Names, watching: boolean): Saying {
  const { who, name } = actor(winner, names, watching);
  if (kind === "knock") return say("table-knocked-and-won", { who, name });
  if (kind === "gin") return say("table-went-gin", { who, name });
  if (kind === "big_gin") return say("table-went-big-gin", { who, name });
  if (watching) return say("table-undercut-other", { name, loser: names[winner ? 0 : 1] });
  return winner === 0 ? say("table-you-undercut") : say("table-undercut-you", { who, name });
}

const noWinner = (scene: Scene) =>
  say(scene.drawsLeft > 0 ? "table-nobody-drew" : "table-stock-ran-out");

/** For screen readers: the latest move, or how the round ended. */
export function announcement(scene: Scene, names: Names): Said {
  const { result, watching } = scene;
  if (result?.kind === "draw") return noWinner(scene);
  if (result) {
    const { who, name } = actor(result.winner, names, watching);
    return [
      result.kind === "knock"
        ? say("table-knocked", { who, name })
        : headline(result, names, watching),
      say("table-scores", { who, name, points: result.points }),
    ];
  }
  const last = scene.moves.at(-1);
  // A typed position has moves that are only guessed, and so are not told.
  if (!last) return scene.moveCount > 0 ? [] : say("table-dealt");
  const mover = actor(last.side, names, watching);
  if (mover.who !== "you") return deed(last, mover);
  return [deed(last, mover), say("table-deadwood-is", { deadwood: scene.hand.deadwood })];
}

function endOfTurn(scene: Scene): Said {
  const gin = ginAction(scene, null);
  if (gin) return say(gin === "biggin" ? "table-have-big-gin" : "table-have-gin");
  const knock = scene.knocks[0];
  if (knock && mustKnock(scene)) return say("table-must-knock");
  const last = scene.drawsLeft === 0 ? [say("table-last-turn")] : [];
  if (knock) return [say("table-can-knock", { deadwood: scene.leaves[knock.card] ?? 0 }), ...last];
  const dealt = scene.pileCount === 0 && !scene.barred ? [say("table-dealt-eleven")] : [];
  return [...dealt, say("table-choose-discard"), ...last];
}

export function instruction(scene: Scene, names: Names): Said {
  const { phase, drawsLeft } = scene;
  if (phase === "over") return noWinner(scene);
  if (!isMyTurn(scene)) {
    const { who, name } = actor(scene.turn, names, true);
    return say(phase === "layoff" ? "table-is-laying-off" : "table-is-playing", { who, name });
  }
  const top = scene.pile.at(-1) ?? "";
  const canTake = scene.legal.includes("take");
  if (phase === "offer") {
    if (drawsLeft > 0) return say("table-take-or-pass", { top });
    return say(canTake ? "table-last-chance" : "table-no-last-chance", { top });
  }
  if (phase === "layoff")
    return say(
      scene.shown?.worthLaying.length ? "table-choose-lay-off" : "table-nothing-to-lay-off",
    );
  if (phase !== "draw") return endOfTurn(scene);
  if (!canTake) return say("table-both-passed");
  const warning = isStockLow(scene) ? [say("table-draws-left", { draws: drawsLeft })] : [];
  return [say("table-draw-or-take", { top }), ...warning];
}

/** Why the player cannot knock, or go gin, just now. */
export function whyNotEnd(scene: Scene, ending: "knock" | "gin"): Saying {
  const isGin = ending === "gin";
  if (scene.phase === "layoff" || scene.phase === "over") return say("table-already-ended");
  if (!isGin && scene.knockLimit === 0) return say("table-gin-only");
  if (!isMyTurn(scene)) return say(isGin ? "table-gin-on-your-turn" : "table-knock-on-your-turn");
  if (!scene.bestDiscard) return say(isGin ? "table-draw-before-gin" : "table-draw-before-knock");
  const least = scene.leaves[scene.bestDiscard] ?? 0;
  return isGin
    ? say("table-too-much-for-gin", { least })
    : say("table-too-much-to-knock", { least, limit: scene.knockLimit });
}
