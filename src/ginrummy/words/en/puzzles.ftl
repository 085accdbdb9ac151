### Puzzles: the page that lists them, and the screen that asks one.

puzzles-title = Puzzles
puzzles-lead = Look at the cards, and find the best move.
puzzles-today = Today’s puzzle
puzzles-today-note = The same one for everybody.
puzzles-today-solved = Solved. There is a new one tomorrow.
puzzles-another = Another puzzle
puzzles-another-note = Chosen to suit you.
puzzles-solve = Solve it
puzzles-themes = Practise by theme
puzzles-difficulty = Difficulty
puzzles-any-difficulty = All
puzzles-easy = Easy
puzzles-medium = Medium
puzzles-hard = Hard
puzzles-solved-of = { $done ->
   *[other] { $done } of { $count } solved
  }
puzzles-rating = Your puzzle rating is { $rating }. It rises when you solve one at the first try.
puzzles-rating-after = { $count ->
    [one] Try { $count } more puzzle, and you will have a puzzle rating.
   *[other] Try { $count } more puzzles, and you will have a puzzle rating.
  }

## Puzzles from the player’s own games: moments at which they made a mistake.

puzzles-own = From your games
puzzles-own-due = { $count ->
    [one] { $count } puzzle where you had a better move.
   *[other] { $count } puzzles where you had a better move.
  }
puzzles-own-start = Start
puzzles-own-one = From your game
puzzles-own-numbered = Puzzle { $number } of { $count }
puzzles-own-finished = Puzzles finished
puzzles-own-none = No puzzles from your games just now
puzzles-own-right = { $right ->
   *[other] You solved { $right } of { $count } at the first try.
  }
puzzles-own-how =
  A mistake in one of your games comes back here as a puzzle: soon if it still catches you out, and less and
  less often once it doesn’t.
# $day is such as “Monday 3 March”.
puzzles-own-next-day = The next comes back on { $day }.
puzzles-own-more = { $count ->
   *[other] Go on: { $count } more
  }

## The screen that asks a puzzle.

puzzles-one = Puzzle
# Follows the title of a puzzle, after a dot.
puzzles-is-solved = Solved
puzzles-all = All puzzles
puzzles-next = Next puzzle
puzzles-finish = Finish
puzzles-cannot-open = Can’t open this puzzle
puzzles-not-found = There is no such puzzle.
puzzles-find = Find the best move
puzzles-well-done = Well done!
puzzles-the-answer = The answer
puzzles-ask-offer = Take the <upcard>upcard</upcard>, or pass?
puzzles-ask-draw = Draw from the <stock>stock</stock>, or take from the <pile>pile</pile>?
puzzles-ask-discard = You have drawn. What is your best move?
puzzles-ask-after-taking = You took the { CARD($card) } from the pile. What is your best move?
puzzles-ask-lay-off = Your opponent has <knock>knocked</knock>. What is your best move?
puzzles-known = Their face-up cards came from the <pile>pile</pile>.
puzzles-ask-knock = { $style ->
    [quick] <knock>Knock</knock>, or play on? This opponent knocks as soon as they can.
    [patient] <knock>Knock</knock>, or play on? This opponent often plays on for <gin>gin</gin>.
   *[mixed] <knock>Knock</knock>, or play on? This opponent usually knocks, but may play on.
  }
# $move is a whole label, such as “Draw from the stock”. The coach’s reasons follow.
puzzles-right-move = <b>{ $move }.</b>
# A clue follows.
puzzles-wrong-move = <b>Try again.</b>
puzzles-show-me = Show me
# A button that lists the moves so far.
puzzles-moves = Moves
puzzles-latest-turns = The latest turns
puzzles-round-so-far = The round so far
