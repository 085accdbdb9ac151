// The table's words: what just happened, and what to do next.

import { capital, plural, verbatim } from "../lib/text";
import type { Move, Scene, Showdown } from "../lib/wire";
import { type Card, pretty } from "../ui/cards/card";
import { isMyTurn, isStockLow, mustKnock, type Names, type Side } from "./scene";

const isMe = (side: Side, watching: boolean) => side === 0 && !watching;

export function subject(side: Side, names: Names, watching: boolean): string {
  return isMe(side, watching) ? "you" : verbatim(names[side]);
}

export function owner(side: Side, names: Names, watching: boolean): string {
  if (watching) return `${verbatim(names[side])}’s`;
  return side === 0 ? "your" : "their";
}

function deed({ verb, card }: Move): string {
  const named = card ? pretty(card) : "";
  return {
    pass: `passed on ${named}`,
    take: `took ${named}`,
    draw: card ? `drew ${named}` : "drew a card",
    discard: `threw ${named}`,
    knock: "knocked",
    biggin: "went big gin",
  }[verb];
}

/** A player's latest turn: "Drew a card, threw K♠". */
export function lastTurn(scene: Scene, side: Side): string {
  const theirs = scene.moves.filter((move) => move.side === side);
  return capital(
    theirs
      .slice(theirs.at(-1)?.verb === "discard" ? -2 : -1)
      .map(deed)
      .join(", "),
  );
}

export function headline(showdown: Showdown, names: Names, watching: boolean): string {
  const winner = capital(subject(showdown.winner, names, watching));
  const loser = subject((1 - showdown.winner) as Side, names, watching);
  return {
    knock: `${winner} knocked and won`,
    undercut:
      showdown.winner === 0 && !watching ? "You undercut them!" : `${winner} undercut ${loser}!`,
    gin: `${winner} went gin!`,
    big_gin: `${winner} went big gin!`,
  }[showdown.kind];
}

/** For screen readers: the latest move, or how the round ended. */
export function announcement(scene: Scene, names: Names): string {
  const { result, watching } = scene;
  const last = scene.moves.at(-1);
  if (result?.kind === "draw") return "The round is a draw.";
  if (result) {
    const news = headline(result, names, watching).replace(/!$/, "");
    return `${news}, for ${plural(result.points, "point")}.`;
  }
  if (!last) return "The cards are dealt.";
  const count = isMe(last.side, watching) ? ` Your deadwood is ${scene.hand.deadwood}.` : "";
  return `${capital(subject(last.side, names, watching))} ${deed(last)}.${count}`;
}

const ginCard = (scene: Scene) => scene.knocks.find((knock) => scene.leaves[knock.card] === 0);

export function instruction(scene: Scene, names: Names): string {
  const top = pretty(scene.pile.at(-1) ?? "");
  if (scene.phase === "over") {
    const cause = scene.drawsLeft > 0 ? "Nobody drew from the stock" : "The stock ran out";
    return `**A draw.** ${cause}, so nobody scores.`;
  }
  if (!isMyTurn(scene)) {
    const player = verbatim(names[scene.turn]);
    return scene.phase === "layoff" ? `${player} is laying off…` : `${player} is playing…`;
  }
  if (scene.phase === "offer" && scene.drawsLeft === 0) {
    return scene.legal.includes("take")
      ? `**The last chance.** Take the ${top} and knock, or pass for a draw.`
      : `The ${top} would not let you knock. **Pass**, for a draw.`;
  }
  if (scene.phase === "offer") return `**Take the upcard**, ${top}, or pass.`;
  if (scene.phase === "layoff") {
    return scene.shown?.worthLaying.length
      ? "**Choose a card to lay off**, then a meld for it."
      : "Nothing more helps. **Press Done.**";
  }
  const warning = isStockLow(scene) ? ` Only ${plural(scene.drawsLeft, "draw")} left!` : "";
  if (scene.phase === "draw") {
    return scene.legal.includes("take")
      ? `**Your turn.** Draw, or take the ${top}.${warning}`
      : "You both passed. **Draw from the stock.**";
  }
  if (scene.legal.includes("biggin")) return "All eleven cards meld. **You have big gin!**";
  if (ginCard(scene)) return "**You have gin!** Press Gin to end the round.";
  const last = scene.drawsLeft === 0 ? " This is the last turn!" : "";
  const knock = scene.knocks[0];
  if (knock && mustKnock(scene)) return "You took the last discard, so **knock now.**";
  if (knock)
    return `**You can knock** with ${scene.leaves[knock.card]}, or discard and play on.${last}`;
  const dealt = scene.pileCount === 0 && !scene.barred ? "You were dealt eleven. " : "";
  return `${dealt}**Choose a card to discard.**${last}`;
}

/** The action that the Gin button plays, if there is one. */
export function ginAction(scene: Scene, selected: Card | null): string | null {
  if (scene.legal.includes("biggin")) return "biggin";
  const chosen = scene.knocks.find((k) => k.card === selected && scene.leaves[k.card] === 0);
  const knock = chosen ?? ginCard(scene);
  return knock ? `knock ${knock.card}` : null;
}

/** Why the player cannot knock, or go gin, just now. */
export function whyNotEnd(scene: Scene, ending: "knock" | "gin"): string {
  const verb = ending === "gin" ? "go gin" : "knock";
  if (scene.phase === "layoff" || scene.phase === "over") return "This round has already ended.";
  if (ending === "knock" && scene.knockLimit === 0) return "Only gin can end this round.";
  if (!isMyTurn(scene)) return `You can only ${verb} on your own turn.`;
  if (!scene.bestDiscard) return `Draw first. You ${verb} as you discard.`;
  const need = ending === "gin" ? "no deadwood" : `deadwood of ${scene.knockLimit} or less`;
  return `To ${verb} you need ${need}. Your best discard leaves ${scene.leaves[scene.bestDiscard]}.`;
}

/** A round's moves as sentences, one for each turn. */
export function told(moves: Move[], names: Names = ["You", "They"]): string[] {
  const turns: string[] = [];
  for (const [index, move] of moves.entries()) {
    const goesOn = moves[index - 1]?.side === move.side && moves[index - 1]?.verb !== "pass";
    turns.push(
      goesOn ? `${turns.pop()}, ${deed(move)}` : `${verbatim(names[move.side])} ${deed(move)}`,
    );
  }
  return turns;
}
