### The coach at a table.

# Buttons beside the cards, where there is little room.
hints-hint = Hint
# Under the number of helpful cards.
hints-helpful = Helpful
hints-cards = Cards
hints-not-your-turn = Ask for a hint on your own turn.
hints-checking = The coach is checking your move…
hints-unchecked = The coach didn’t answer, so that move went unchecked.

## Before a costly move is played. $move is a move's name, such as "Discard the 9♣".

hints-sure-title = Are you sure?
hints-you-chose = You chose: <b>{ $move }.</b>
hints-cost = { $points ->
    [one] That would cost about { $points } point, compared with the best move.
   *[other] That would cost about { $points } points, compared with the best move.
  }
hints-rethink = Rethink
hints-show-me = Show me
hints-play-anyway = Play anyway

## Comparing another move with the hint. Each move has a small button.

hints-choose-a-move = Tap another move, to compare it with the coach’s.
hints-take = Take { CARD($card) }
hints-draw = Draw
hints-pass = Pass
# The card is the knock's discard.
hints-knock = Knock { CARD($card) }
hints-big-gin = Big gin
hints-card = { CARD($card) }

## Helpful cards.

hints-helpful-title = Helpful cards
hints-if-you-discard = If you discard the { CARD($card) }:
hints-with-eleven = With all eleven cards. Select one, to see what would still help if you discarded it.
hints-would-meld = { $count ->
    [0] No unseen card would make or lengthen a <meld>meld</meld> for you just now.
    [one] This unseen card would make or lengthen a <meld>meld</meld> for you.
   *[other] These unseen cards would make or lengthen a <meld>meld</meld> for you.
  }
hints-would-have-melded = { $count ->
    [one] This card would help, but it is <dead-card>dead</dead-card>: in the <pile>pile</pile> or in your opponent’s hand.
   *[other] These cards would help, but they are <dead-card>dead</dead-card>: in the <pile>pile</pile> or in your opponent’s hand.
  }

## All 52 cards, in a grid.

hints-map-title = Where the cards are
hints-map-key = Each figure is the chance that your opponent holds that card.
# Beside a card, in five letters or so.
hints-map-place = { $place ->
    [mine] you
    [theirs] them
   *[pile] pile
  }
