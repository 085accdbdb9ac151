### How the coach's word on a move is shown, wherever that is.

## The grades, from best to worst.

judged-best = Best
# For a move that the coach cannot tell from the best.
judged-equal = About equal
judged-good = Good
judged-small-mistake = Small mistake
judged-mistake = Mistake
judged-big-mistake = Big mistake

##

# It stands after a grade. The figure always has one decimal place.
judged-cost = <cost>costs</cost> { DECIMAL($cost) }
# A small button, and the heading of what it opens.
judged-why = Why?
# $move is a whole instruction, such as "Discard the 9♣".
judged-move = <b>{ $move }</b>
judged-you-chose = You chose: <b>{ $move }</b>
judged-coachs-choice = The coach’s choice: <b>{ $move }.</b>
judged-better = Better: <b>{ $move }.</b>

judged-style-quick = This opponent knocks as soon as they can.
judged-style-mixed = This opponent usually knocks, but may play on.
judged-style-patient = This opponent often plays on for gin.
# One short line under a heading: both scores, the score that wins, and the most deadwood for a knock.
judged-situation = { $limit ->
    [0] You { $own }, them { $theirs } · to { $target } · gin only
    [10] You { $own }, them { $theirs } · to { $target }
   *[other] You { $own }, them { $theirs } · to { $target } · knock up to { $limit }
  }

## A table of how the round may end. Its columns are narrow.

judged-chances = How it ends
judged-ends-gin = You go <gin>gin</gin>
judged-ends-undercut = You <undercut>undercut</undercut> them
judged-ends-knock = You win by <knock>knocking</knock>
judged-ends-no-winner = No winner
judged-ends-their-knock = They win by <knock>knocking</knock>
judged-ends-their-undercut = They <undercut>undercut</undercut> you
judged-ends-their-gin = They go <gin>gin</gin>
judged-win-the-game = You win the game

## Above hands that the opponent might hold.

judged-likely-hands = What they may hold
judged-only-guesses = { $known ->
    [0] These are guesses that fit what you have seen.
    [one] These are guesses that fit what you have seen. Only the raised card is known.
   *[other] These are guesses that fit what you have seen. Only the raised cards are known.
  }
