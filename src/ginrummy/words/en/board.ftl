### The analysis board: the table, with the coach to question. A $move is a whole instruction, such as "Discard the 9♣".

board-analysis = Analysis
board-coach = The coach
board-tab-choices = Choices
board-tab-moves = Moves
board-tab-position = Position
board-computer = Computer
board-computer-named = { $name } (computer)
board-thinking = Thinking…
board-no-choice = There is nothing to choose here.
board-their-seat = This is from their seat, so “you” means them.
board-just-taken = You just took the { CARD($card) }, so it can’t be discarded.

## The coach's comment.

board-the-best = The best: <b>{ $move }</b>
# The player has tapped another move, to ask why it is not the best.
board-why-not = Why not? <b>{ $move }</b>
board-in-their-seat = In their seat: <b>{ $move }</b>
board-they-chose = { $who ->
    [opponent] Your opponent chose: <b>{ $move }</b>
   *[name] { $name } chose: <b>{ $move }</b>
  }
board-their-best = From their seat, the coach’s choice: <b>{ $move }.</b>
board-had-hint = You had a hint.
board-had-check = The coach checked this move first.
board-had-counts = The coach was showing you its counts of the cards.
board-made-for-you = The computer made this move for you, so it is not judged.

## The list of moves.

board-move-take = Take from the pile
board-not-graded = Not judged

## Playing against the computer from a position. Most of these are short buttons.

board-try-it = Try it
board-try-this-move = Try this move
board-play-on = Play it out
board-playing-on = Playing it out
board-nothing-counts = Nothing here counts
board-take-back = Take back
board-stop = Stop
board-back-to-position = Back to the position
board-play-true-cards = Make any move, and the computer answers. The cards lie as they really did.
board-play-dealt-cards = Make any move, and the computer answers. The hidden cards are dealt to fit.

## The list of choices. Its columns are narrow.

board-column-move = Move
board-column-win = Win the game
board-column-lost = <points-lost>Points lost</points-lost>
# Beside the move that was really made.
board-played = played
board-margin = ±{ PERCENT($margin, digits: 1) }
# For screen readers, in place of the two columns of figures.
board-row-spoken = { $grade }. Chance of winning the game: { PERCENT($chance, digits: 1) }. Points lost: { DECIMAL($points) }.
board-order = The moves are in order of your chance of winning the game. Points lost are for this <round>round</round> alone.
board-margin-means = ± shows how far luck may have changed a move’s gap to the best. 19 times in 20, it is less.

## Checking the best moves, by playing each to the end with the hidden cards dealt in many ways.

board-think-deeper = Think deeper
board-bars = Each bar shows how often you win the round (green) or lose it (red). Tap a move for more.
board-deeper-offer = Try the best few moves many times over.
board-deeper-running = Testing the best few moves on many deals…
board-deeper-progress = Deals played
board-deeper-so-far = { $deals ->
    [one] { $deals } deal has been played.
   *[other] { $deals } deals have been played.
  }
board-deeper-clear = { $deals ->
    [one] After { $deals } deal, the best is clear: <b>{ $move }.</b>
   *[other] After { $deals } deals, the best is clear: <b>{ $move }.</b>
  }
board-deeper-close = { $deals ->
    [one] After { $deals } deal, the top two are too close to call.
   *[other] After { $deals } deals, the top two are too close to call.
  }
board-untested = Not tested: first estimates
board-tested-best = In the test, this won the game { PERCENT($chance, digits: 1) } of the time, more than the others.
board-tested-other = In the test, this won the game { PERCENT($chance, digits: 1) } of the time, against
  { PERCENT($best, digits: 1) } for the best move.
board-untested-reason = This move was not tested. Open it and press Think deeper, to compare the two.

## About the position.

board-score = { $own ->
    [one] You have { $own } point and they have { $theirs }, in a game to { $target }.
   *[other] You have { $own } points and they have { $theirs }, in a game to { $target }.
  }
board-limit = { $limit ->
    [0] Only <gin>gin</gin> ends the round.
   *[other] You may <knock>knock</knock> with <deadwood>deadwood</deadwood> of { $limit } or less.
  }
board-assumes = The coach assumes:
board-change-cards = Change the cards
board-link = A link to this position
