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
# The coach's reasons follow, and speak to the opponent as "you".
board-to-them = { $who ->
    [opponent] From your opponent’s seat, the coach would have said:
   *[name] From { $name }’s seat, the coach would have said:
  }
board-checking = Checking…
board-had-hint = You had a hint.
board-had-check = The coach checked this move first.
board-had-counts = The coach was showing you its counts of the cards.
board-made-for-you = The computer made this move for you, so it is not judged.

## The list of moves.

board-move-take = Take from the pile
board-not-graded = Not judged
board-graded-deeply = { $grade } (deeper look)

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
board-column-cost = <cost>Cost</cost>
# Beside the move that was really made.
board-played = played
# Beside a move whose grade a deeper look has changed.
board-changed = changed
board-bars = Each bar shows how often you win the round (green) or lose it (red). Tap a move for more.

## Checking every move again, with the hidden cards dealt in ten times as many ways.

board-think-deeper = Think deeper
board-deeper-offer = Check every move on ten times as many deals.
board-deeper-running = Checking every move on many more deals…
board-deeper-done = { $changed ->
    [0] This is the deeper look. It changed no grade.
    [one] This is the deeper look. It changed { $changed } grade.
   *[other] This is the deeper look. It changed { $changed } grades.
  }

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

## Sharing it.

board-share = Share this position
board-share-usual = The link shows this same analysis, and no hidden card.
board-share-deep = The link shows this same deeper analysis, and no hidden card.
board-link = A link to this position
