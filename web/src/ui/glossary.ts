export const GLOSSARY: Record<string, string> = {
  "big gin":
    "All eleven cards in melds after you draw. You discard nothing, and earn a bigger bonus.",
  deadwood:
    "The cards that are in no meld, and their total. An ace counts 1, a picture card 10, and the others their number. Lower is better.",
  discard: "To end your turn by putting one card face up on the pile.",
  gin: "A knock with no deadwood at all. It earns a bonus, and nothing can be laid off on it.",
  knock:
    "To end the round by showing your hand. Your deadwood after the discard must be within the limit, which is usually 10.",
  "lay off":
    "After your opponent knocks, to add your loose cards to their melds, so that those cards no longer count against you.",
  meld: "Three or more cards that belong together: a set or a run. No card can be in two melds.",
  pile: "The face-up discards. You may take the top one instead of drawing from the stock.",
  run: "Three or more cards in a row in one suit, such as 4♠ 5♠ 6♠. Aces are always low.",
  set: "Three or four cards of the same rank, such as 7♥ 7♦ 7♣.",
  stock: "The face-down cards that you draw from. When only two are left, the round is a draw.",
  undercut:
    "When the knocker’s opponent ends with the same deadwood or less. They score the difference and a bonus, and the knocker scores nothing.",
  upcard: "The card turned face up at the deal. Each player in turn may take it, or pass.",
};

export const explanations = new EventTarget();

/** Opens the meaning of a word, over whatever is on screen. */
export function explain(term: string) {
  explanations.dispatchEvent(new CustomEvent("explain", { detail: term }));
}
