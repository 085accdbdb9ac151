### On Home: games with other people, and whose turn it is in each.

inbox-waiting-for-you = Waiting for you
inbox-challenges-you = { $name } challenges you
inbox-wants-rematch = { $name } wants a rematch
inbox-paired = Your tournament game is ready
inbox-paired-with = You play { LIST($names) }.
inbox-live = Live game
inbox-slow = Slow game
inbox-slow-limit = { $days ->
    [one] Slow game, { $days } day a turn
   *[other] Slow game, { $days } days a turn
  }
inbox-your-turn = Your turn
inbox-days-left = { $days ->
    [one] { $days } day left
   *[other] { $days } days left
  }
inbox-hours-left = { $hours ->
    [one] { $hours } hour left
   *[other] { $hours } hours left
  }
inbox-minutes-left = { $minutes ->
    [one] { $minutes } minute left
   *[other] { $minutes } minutes left
  }
# The player can still move, until the other takes the win.
inbox-time-up = Past the limit
inbox-overdue = { $count ->
    [one] { LIST($names) } has run out of time
   *[other] { LIST($names) } have run out of time
  }

## Games in which the player has nothing to do now.

inbox-waiting-for = Waiting for { LIST($names) }
inbox-waiting-to-accept = Waiting for { LIST($names) } to accept
inbox-computer-plays = The computer plays for you
inbox-seat-kept = Your seat is kept while you learn
inbox-learner = { $count ->
    [one] { LIST($names) } is learning to play
   *[other] { LIST($names) } are learning to play
  }
inbox-nobody-joined = Nobody has joined yet
inbox-anyone = With anyone
inbox-looking = Still looking for somebody

## Games that ended while the player was away.

inbox-endings = While you were away
inbox-you-beat = You beat { LIST($names) }
inbox-they-won = { LIST($names) } won
# The others play on.
inbox-you-are-out = You are out of the game with { LIST($names) }
inbox-ended = Your game with { LIST($names) } is over
inbox-score = The score was { $high } to { $low }.
inbox-resigned = { $name } resigned.
inbox-timed-out = { $you ->
    [yes] You ran out of time.
   *[no] { $name } ran out of time.
  }
inbox-left = { $you ->
    [yes] You left the game.
   *[no] { $name } left the game.
  }
inbox-ruled = It was settled by the tournament’s rules.
inbox-declined = { $name } said no thanks
inbox-lapsed = No answer from { LIST($names, join: "or") }
inbox-nobody-found = Nobody came to play
inbox-search-ended = Your search for a slow game has ended.
inbox-closed = { $name } closed the table
inbox-called-off = { $isRematch ->
    [yes] The rematch is called off.
   *[no] The game is called off.
  }
# Heard, for the button that takes one of these off the list.
inbox-put-away = Dismiss: { $news }

## A button at a table, after the player's move.

inbox-next-game = { $more ->
    [0] Next game: { $name }
    [one] Next game: { $name } and { $more } other
   *[other] Next game: { $name } and { $more } others
  }
inbox-next-challenge = See { $name }’s challenge

## Refusals.

inbox-nothing-to-decline = There is no challenge here for you to turn down. The game may have begun.
inbox-too-many-pages = { $most ->
   *[other] You have { $most } pages of this site open. Close one, and this one will keep up to date.
  }
