// An engine in JavaScript that shares no code with ginrummy. docs/protocol.md has the protocol.
// Try: ginrummy arena "node examples/engine.js" beginner

const RANKS = "A23456789TJQK";
const rank = (card) => RANKS.indexOf(card[0]);
const value = (card) => Math.min(rank(card) + 1, 10);
const without = (cards, gone) => cards.filter((card) => !gone.includes(card));

/** Every meld that holds the first card, given cards in order of rank. */
function meldsFrom([first, ...rest]) {
  const same = rest.filter((card) => card[0] === first[0]);
  const partners = same.length === 3 ? [same, ...same.map((card) => without(same, [card]))] : [same];
  const melds = partners.map((cards) => [first, ...cards]);
  for (let run = [first]; ; ) {
    const next = RANKS[rank(first) + run.length] + first[1];
    if (!rest.includes(next)) return melds.filter((meld) => meld.length >= 3);
    melds.push((run = [...run, next]));
  }
}

function deadwood(cards) {
  if (cards.length === 0) return 0;
  const sorted = [...cards].sort((a, b) => rank(a) - rank(b));
  const melded = meldsFrom(sorted).map((meld) => deadwood(without(sorted, meld)));
  return Math.min(value(sorted[0]) + deadwood(sorted.slice(1)), ...melded);
}

function choose({ hand, upcard, moves, legal }) {
  const cards = hand.split(" ");
  if (legal.includes("biggin")) return "biggin";
  if (cards.length === 11) {
    const knocks = legal.filter((move) => move.startsWith("knock"));
    const left = (move) => deadwood(without(cards, [move.split(" ")[1]]));
    return (knocks.length ? knocks : legal).reduce((a, b) => (left(b) < left(a) ? b : a));
  }
  const top = moves.at(-1)?.split(" ")[1] ?? upcard;
  const melds = deadwood([...cards, top]) <= deadwood(cards);
  return melds && legal.includes("take") ? "take" : legal.find((move) => move !== "take");
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify({ move: choose(JSON.parse(line)) })));
