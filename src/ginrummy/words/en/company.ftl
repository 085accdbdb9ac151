### What a table says about the other players, during a game. There is little room: two or three short lines.

## Labels before a row of players' names

company-partners = { $count ->
    [one] Partner
   *[other] Partners
  }
# Between one's partners and their opponents: "Partner Cy against Di".
company-against = { $count ->
    [one] Their opponent
   *[other] Their opponents
  }
company-sitting-out = Sitting out
company-also-here = Also here

## Small marks after a name

company-resigned = resigned
# Of somebody who ran out of time in a slow game, and cannot win.
company-out = out
company-away = away
company-computer = computer
# Only read out.
company-is-computer = (computer)

company-seconds = { $seconds ->
    [one] <b>{ $seconds }</b> second
   *[other] <b>{ $seconds }</b> seconds
  }
company-says = { $name }: “{ $phrase }”
company-you-say = You: “{ $phrase }”

## A round between two teams, which is played at several tables at once

company-each-table = This round at each table
company-still-playing = { $one } and { $other }: still playing
company-you-still-playing = You and { $other }: still playing
# Over what the tables' results add up to.
company-in-all = In all
company-tie = A tie, so nobody scores
company-we-score = We score { $points }
company-they-score = They score { $points }
# $names are a team's two or more players.
company-team-scores = { LIST($names) } score { $points }

## News

company-dismiss = Dismiss
company-resignation-lost = Your resignation was never sent, so the game goes on.
company-playing-for-you = The computer is playing for you.
company-back = I’m back
company-moved-while-away = { $moves ->
    [one] While you were away, the computer made { $moves } move for you.
   *[other] While you were away, the computer made { $moves } moves for you.
  }
company-will-not-count = This game won’t count in your results.
company-moved-by-clock = { $moves ->
    [one] Time ran out, so the computer made { $moves } move for you.
   *[other] Time ran out, so the computer made { $moves } moves for you.
  }
company-may-not-count = If it makes half of your moves, this game won’t count.
company-does-not-count = This game doesn’t count in your results.
company-have-resigned = { COUNT($names) ->
    [one] { LIST($names) } resigned, and cannot win. The computer plays for { LIST($names) }.
   *[other] { LIST($names) } resigned, and cannot win. The computer plays for them.
  }
company-rematch = A rematch is waiting for you.
company-join = Join

## A friend keeps a live game waiting

company-is-slow = { $name } is taking a while. You can wait.
company-is-away = { $name } is away. You can wait.
company-is-not-here = { $name } isn’t here yet. You can wait.
company-make-slow = Finish later
company-slow-title = Make this a slow game?
company-slow-means = You each move whenever you like, and can leave in between.
company-slow-stays = It stays slow until it ends.
company-slow-stops-clock = The clock stops, and the game stays slow until it ends.
company-slow-sure = Make it slow
company-not-now = Not now
company-now-slow = This is now a slow game. Move whenever you like.
company-or-computer = Or let the computer play for { $name }
company-computer-title = Let the computer play for { $name }?
company-computer-means = It plays until { $name } is back, or you call it off. Its moves can’t be taken back, and
    once it has made one, this game won’t count in { $name }’s results.
company-computer-sure = Let the computer play
company-playing-for = The computer is making { $name }’s moves.
# "It" is the computer's playing for somebody.
company-call-off = Call it off

## A slow game's limit has run out

company-is-late = { $name } is out of time. You can wait.
company-take-win = Take the win
company-take-win-title = Take the win?
company-take-win-means = The game ends now, and { $name } loses.
# At a table of three or more. "Them" is the one player who has run out of time.
company-put-out = Go on without them
company-put-out-title = Go on without { $name }?
company-put-out-means = { $name } is out, and loses. The computer plays that seat until the end.
company-may-do-later = If you keep waiting, you can still do this later, unless they have moved.
company-you-are-late = Your time has run out, so { $name } may take the win. You can still move.
company-you-are-late-of-many = Your time has run out, so the others may go on without you. You can still move.
company-were-put-out = { COUNT($names) ->
    [one] { LIST($names) } ran out of time, and cannot win. The computer plays that seat.
   *[other] { LIST($names) } ran out of time, and cannot win. The computer plays those seats.
  }

## A live game with a stranger

company-never-came = { $name } hasn’t arrived.
company-look-again = Look for someone else
company-has-left = { $name } has left the game.
company-has-stopped = { $name } has stopped playing.
company-win-or-play = Take the win…
company-walked-off-means = You can end the game now, or play on while the computer plays for { $name }. Either way, you win.
company-play-on = Play on
company-playing-on = The win is yours, whatever happens now.
# $names is one name.
company-left-watched = { LIST($names) } left, and has lost. The computer plays that seat.
company-may-lose-soon = { $name } is waiting for you, and may soon take the win.
company-may-lose-next = Your time ran out. If you miss your next move too, { $name } may take the win.
company-may-lose-now = { $name } may now take the win. Make a move to stay in the game.
company-leave-title = Leave this game?
company-leave-means = { $seconds ->
    [one] If you are away for { $seconds } second, { $name } may take the win.
   *[other] If you are away for { $seconds } seconds, { $name } may take the win.
  }
company-leave = Leave
company-stay = Stay

## For somebody who is watching, but may have meant to play

company-watching = Every seat is taken, so you are watching.
company-watching-late = The last seat went before you sat down.
company-watching-removed = You were removed, and your seat is now taken.
company-new-table = Open a new table
# "One" is one of the seats.
company-is-one-yours = Is one yours?
company-own-seat-title = Is one seat yours?
company-own-seat = A seat is kept by the browser in which you sat down. Go back to that one, or choose
    <b>Change device</b> in its menu, and bring the private link here.
company-own-seat-otherwise = If not, you can watch, or open a table of your own.
company-bring-seat = Bring my seat here
