### Asking the coach: what it had to suppose, and why it cannot answer.

## What is supposed of a position that was entered by hand. Each is an item of a list.

asking-assumed-first-turn = { $stock ->
    [one] It is the first turn, so the <stock>stock</stock> has { $stock } card.
   *[other] It is the first turn, so the <stock>stock</stock> has { $stock } cards.
  }
asking-assumed-whole-pile = { $stock ->
    [one] No other card is in the <pile>pile</pile>, so the <stock>stock</stock> has { $stock } card.
   *[other] No other card is in the <pile>pile</pile>, so the <stock>stock</stock> has { $stock } cards.
  }
asking-assumed-forgotten = The <pile>pile</pile>’s forgotten cards could be any that you can’t see.
asking-assumed-nothing-kept = They have kept nothing from the <pile>pile</pile>.
asking-assumed-drew = You drew from the <stock>stock</stock>.
asking-assumed-no-score = The score is 0 to 0.
asking-assumed-upcard = The <upcard>upcard</upcard> was the { CARD($card) }.

## A position that no round could reach.

asking-game-is-over = Both scores must be below { $target }, or the game is over.
asking-stock-size = With these cards, the stock holds from { $least } to { $most }.
asking-taken-not-held = You just took the { CARD($card) }, so it must be one of your eleven cards.
asking-taken-one-short = You just took the { CARD($card) }, so you hold eleven cards.
asking-two-places = { $places ->
    [hand-theirs] The { CARD($card) } can’t be both in your hand and in the opponent’s hand.
    [pile-theirs] The { CARD($card) } can’t be both in the pile and in the opponent’s hand.
   *[hand-pile] The { CARD($card) } can’t be both in your hand and in the pile.
  }
asking-out-of-play = The { CARD($card) } is the upcard, which these rules set aside, so it can’t be in play.
asking-hand-size = A hand has 10 cards, or 11 before the discard, but yours has { $count }.
asking-too-many-taken = The opponent holds only 10 cards, so the { CARD($card) } is one too many.
asking-empty-pile = The pile needs at least one card, unless you just took its only one.
asking-pile-too-long = The stock would have run out before the { CARD($card) } was discarded: { $room ->
    [one] the pile can hold { $room } card here.
   *[other] the pile can hold { $room } cards here.
  }
asking-moves-mismatch = The moves in this link don’t fit its cards. It may have been cut short.
# $text is what was typed.
asking-not-a-number = { $field ->
    [stock] The stock must be a whole number, and not ‘{ $text }’.
    [dealer] The dealer must be a whole number, and not ‘{ $text }’.
   *[score] A score must be a whole number, and not ‘{ $text }’.
  }
asking-no-such-puzzle = There is no puzzle called ‘{ $text }’.

## At a table.

asking-round-is-over = That round is over, so there is nothing to decide.
asking-not-your-turn = It isn’t your turn, so there is nothing to decide.
asking-daily-deal = The daily deal is played without the coach.
asking-not-agreed = The coach is off at this table unless every player agrees.
asking-table-changed = The table has changed. Please ask again.
asking-resigned = You resigned, so those cards are no longer yours.

## Reviews.

asking-began-midway = This round began in the middle, so it cannot be replayed.
asking-round-not-over = A round can be reviewed only when it is over.
asking-cards-unknown = That player’s cards are unknown, so their moves cannot be reviewed.
asking-own-rounds = You can review only your own rounds, once they are over.
asking-own-table = Only those who played at a table can review it.
asking-no-such-round = The game file has no such round.

## The players of a game that is reviewed.

asking-name = { $name }
asking-numbered-player = Player { $number }
