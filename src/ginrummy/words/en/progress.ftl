### The page of a player’s rating, weak spots and past games.

progress-title = Your progress
progress-lead = Your games, and what to work on next.
progress-first-game = Play your first game
progress-first-game-note = Each game appears here, with the coach’s review of it.
# A button.
progress-play = Play
progress-open-file = Open a game file
progress-back-up = Back up, or change device

## The rating.

progress-rating = Your rating
progress-rounds-left = { $rounds ->
    [one] Play <b>{ $rounds } more round</b> to see your <rating>rating</rating>, and what to work on.
   *[other] Play <b>{ $rounds } more rounds</b> to see your <rating>rating</rating>, and what to work on.
  }
progress-rounds-so-far = { $rounds ->
   *[other] { $rounds } of { $needed } so far. Rounds with many hints don’t count.
  }
# $name is a computer opponent.
progress-plays-like = You play about as well as { $name }.
progress-next-up = Next up is { $name }, with a <rating>rating</rating> of { $rating }.
progress-marking = { $games ->
    [one] The coach is going over { $games } game…
   *[other] The coach is going over { $games } games…
  }
progress-graph = { $rounds ->
    [one] Your rating over { $rounds } round, from { $first } to { $last }
   *[other] Your rating over { $rounds } rounds, from { $first } to { $last }
  }
progress-how = How it is worked out
progress-how-marked =
  The coach judges each of your moves, so the luck of the cards counts for nothing. Recent rounds count most. A
  move doesn’t count if the coach helped with it, you took it back, or the computer made it for you.
progress-how-sure =
  Your true rating is probably between { $low } and { $high }. The scale is that of the computer opponents, and
  was tested on computers, not people.
progress-how-band = On the graph, the shaded band is where it probably lay after each round.
progress-points-lost = <points-lost>Points lost</points-lost> by your moves: { DECIMAL($points) } a round.

## Weak spots: the themes on which the player loses most points.

progress-weak-spots = Your weak spots
progress-weak-spots-measure = <points-lost>Points lost</points-lost> a round, by you and by { $name }. Fewer is better.
progress-trend = Over time
progress-trend-spoken = In each ten rounds, oldest first: { LIST($figures, join: "comma") }
progress-lesson = Take the lesson
progress-lesson-spoken = Take the lesson: { $theme }
progress-puzzles = { $count ->
    [one] Solve { $count } puzzle
   *[other] Solve { $count } puzzles
  }

## Past games.

progress-games-won = Games won
progress-by-opponent = Results by opponent
progress-friends = Friends
# Games won, of those played against one opponent. It has little room.
progress-won-of = { $won } of { $played }
progress-games = Games
progress-older-games = Show older games
progress-you-resigned = Lost: you resigned
progress-they-resigned = Won: they resigned
progress-forfeit = { $you ->
    [yes] { $how ->
        [left] Lost: you left
       *[other] Lost: you ran out of time
      }
   *[no] { $how ->
        [left] Won: they left
       *[other] Won: they ran out of time
      }
  }
progress-tie = A tie, { $own } to { $theirs }
# “uncounted” is a game in which the computer played for the player.
progress-by-points = { $outcome ->
    [won] Won, { $own } to { $theirs }
    [lost] Lost, { $own } to { $theirs }
    [uncounted] Not counted, { $own } to { $theirs }
   *[unfinished] Unfinished, { $own } to { $theirs }
  }
progress-by-games = { $own ->
    [one] { $outcome ->
        [won] Won, { $own } game to { $theirs }
        [lost] Lost, { $own } game to { $theirs }
        [uncounted] Not counted, { $own } game to { $theirs }
       *[unfinished] Unfinished, { $own } game to { $theirs }
      }
   *[other] { $outcome ->
        [won] Won, { $own } games to { $theirs }
        [lost] Lost, { $own } games to { $theirs }
        [uncounted] Not counted, { $own } games to { $theirs }
       *[unfinished] Unfinished, { $own } games to { $theirs }
      }
  }
# This and the next three are labels in a row under a game’s result.
progress-with = With { LIST($names) }
progress-practice = Practice
progress-other-copy = Also played on another device
progress-played-for-you = The computer played for you

## Refusals.

progress-too-many-kept = { $most ->
   *[other] This browser has too much to save. The most is { $most } lessons and settings.
  }
progress-too-large-to-keep = { $bytes ->
   *[other] That is too large to save. A lesson or a setting may take { $bytes } bytes.
  }
