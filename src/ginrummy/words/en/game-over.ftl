### The end of a game.

game-over-see-result = See the result
game-over-ended = The game has ended
game-over-won-for-you = The computer won for you
game-over-you-win = You win the game!
game-over-you-and-others-win = { $count ->
    [one] You and { LIST($names) } win the game!
   *[other] You, { LIST($names) } win the game!
  }
game-over-others-win = { $count ->
    [one] { LIST($names) } wins the game
   *[other] { LIST($names) } win the game
  }
game-over-you-resigned = You resigned.
game-over-others-resigned = { $count ->
   *[other] { LIST($names) } resigned.
  }
game-over-you-ran-out = You ran out of time.
game-over-others-ran-out = { $count ->
   *[other] { LIST($names) } ran out of time.
  }
game-over-you-left = You were away for too long.
game-over-others-left = { $count ->
   *[other] { LIST($names) } left the game.
  }
game-over-played-for-you = The computer played for you.
game-over-played-for-others = The computer played for { LIST($names) }.
game-over-clock = { $moves ->
    [one] Time ran out, so the computer made { $moves } move for you.
   *[other] Time ran out, so the computer made { $moves } moves for you.
  }
game-over-not-counted = That is half or more, so this game doesn’t count in your results.
# Under the number of them.
game-over-games-won = { $count ->
    [one] game won
   *[other] games won
  }
game-over-sheet = Score sheet
# A button: the coach goes over the player's moves.
game-over-review = Review
game-over-rematch = Rematch
game-over-join-rematch = Join the rematch
# Looks for another stranger.
game-over-anyone = Play someone new
game-over-new-game = New game
# The name is that of a computer player: the next stronger one, and then the next weaker.
game-over-next = Next: play { $name }
game-over-easier = Try { $name }, who is easier

## After playing cards that a friend sent, or the daily deal for practice.

game-over-series-you-resigned = You resigned
game-over-series-resigned = { $name } resigned
game-over-last-round = That was the last round
game-over-tie-with-friend = A tie with your friend
game-over-beat-friend = You beat your friend!
game-over-friend-better = Your friend did better
game-over-friend = Your friend
game-over-back-to-daily = Back to the daily deal
game-over-try-daily = Try today’s deal
