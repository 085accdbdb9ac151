### The review of a game. A $move is a whole instruction, such as "Discard the 9♣".

review-title = Review
review-failed = Can’t review this game
review-nothing-yet = There is nothing to review until a round has ended.
review-back-to-table = Back to the table
review-send-round = Send a round to a friend

review-analysing = Looking at round { $round } of { $rounds }…
review-rounds-left = { $count ->
    [one] { $count } round has not been looked at yet.
   *[other] { $count } rounds have not been looked at yet.
  }
review-progress = Rounds looked at
review-carry-on = Carry on

## The two moves that a review leads with.

review-choosing = The coach is picking one thing done well, and one thing to learn…
review-done-well = Well played
review-to-learn = One thing to learn
review-hand-in-round = Your hand in round { $round }
review-their-melds = Their melds
# These two head a picture of a card and a move.
review-you-chose = You chose
review-better = Better
review-play-on = Don’t knock yet. Discard the { CARD($card) }
# Beside the card that the player did not take.
review-left-on-pile = Left on the pile
review-praise-mattered = { $points ->
    [one] That was the best move, by about { $points } point.
   *[other] That was the best move, by about { $points } points.
  }
review-praise-best = The <coach>coach</coach> would have done the same.
review-praise-good = That was nearly as good as the <coach>coach’s</coach> own move.
review-praise-helped = A good move, made with the <coach>coach’s</coach> help.
review-nothing-to-learn = The <coach>coach</coach> found nothing to put right.
review-see-on-table = See it on the table
review-as-puzzle = Try it as a puzzle

## The list of rounds.

review-rounds = Round by round
review-rounds-note = <points-lost>Points lost</points-lost> show how good your choices were. They are not taken off your score.
review-round = Round { $round }
review-round-won = Round { $round }: { $ending ->
    [knock] you knocked and won
    [undercut] you undercut them
    [gin] you went gin
    [big_gin] you went big gin
   *[other] you won
  }
review-round-lost = Round { $round }: { $ending ->
    [knock] they knocked and won
    [undercut] they undercut you
    [gin] they went gin
    [big_gin] they went big gin
   *[other] they won
  }
review-round-no-winner = Round { $round }: no winner
review-round-equal = Round { $round }: equal deadwood, so nobody scored
# The measure of the player's moves, which is not the round's score.
review-round-measure = Your choices: { DECIMAL($points) } points lost
review-no-moves = No move of yours to judge

## The figures, on a page of their own.

review-luck-title = Luck and skill
review-luck-note = How the result came about, and all your mistakes
review-luck-lead = Each move is judged by what you could see at the time.
review-back = Back to the review
review-luck-heading = How the result came about
review-luck = Luck of the cards
review-luck-and-theirs = Luck and their play
review-your-points-lost = Your <points-lost>points lost</points-lost>
review-their-points-lost = Their points lost
review-checking-both = Luck and skill will be shown once both players’ moves are checked…
review-result = Result
review-result-means = The result is what you scored, less what they scored.
review-not-a-sum = <points-lost>Points lost</points-lost> count only each round’s points, so they are not the sum of the <cost>costs</cost> below.
review-one-sided = The other hand is unknown, so their moves cannot be judged, nor your luck worked out. Your own moves
  are judged in full.
review-mistakes = { $count ->
    [one] { $count } mistake to try as a puzzle
   *[other] { $count } mistakes to try as puzzles
  }
# It stands after a grade.
review-after-deeper = (deeper look)
review-mistake = Round { $round }: { $move }

## One round, on the table.

review-move-of = Move { $move } of { $moves }
review-the-end = { $points ->
    [0] The end: nobody scored
    [one] The end: you scored { $points } point
   *[other] The end: you scored { $points } points
  }
review-the-end-theirs = { $points ->
    [one] The end: they scored { $points } point
   *[other] The end: they scored { $points } points
  }
review-all-rounds = All rounds
# Short buttons. "Theirs" are the opponent's cards.
review-hide-theirs = Hide theirs
review-show-theirs = Show theirs
review-next-mistake = Next mistake
review-judged-against = { $style ->
    [quick] Your moves were judged against an opponent who knocks as soon as they can.
    [mixed] Your moves were judged against an opponent who usually knocks, but may play on.
   *[patient] Your moves were judged against an opponent who often plays on for gin.
  }
review-chart = The points that you could expect from the round, move by move. Dots mark mistakes.
review-outlook-ahead = { $points ->
    [0] At this move, the round looked about even.
    [one] At this move, the round looked about { $points } point in your favour.
   *[other] At this move, the round looked about { $points } points in your favour.
  }
review-outlook-behind = { $points ->
    [one] At this move, the round looked about { $points } point in their favour.
   *[other] At this move, the round looked about { $points } points in their favour.
  }

## Opening a game that was saved as a file.

review-file-title = Open a game file
review-file-lead = Replay a saved game, with the coach’s word on every move.
review-file-choose = Choose a file
review-file-paste = Or paste its text
review-file-read = Read the text
review-file-elsewhere = Played somewhere else? Your own cards and the face-up ones are enough.
review-file-example = Start from an example
# The two players' names in that example.
review-file-example-me = Me
review-file-example-them = Them
review-file-too-large = That file is over { $size } kB, which is too large to open here. In a terminal, run:
  ginrummy review FILE
review-file-whose = Whose moves shall the coach look at?
review-file-as = Review as { $name }
review-file-as-you = Review your own moves
review-file-rounds = { $count ->
    [one] { $count } finished round
   *[other] { $count } finished rounds
  }
review-file-another = Open another file
review-file-back = Back to the file
