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
company-is-slow = { $name } is taking a while. You can wait.
company-is-away = { $name } is away. You can wait.
company-is-not-here = { $name } isn’t here yet. You can wait.
company-play-for = Let the computer play for { $name }
company-have-resigned = { COUNT($names) ->
    [one] { LIST($names) } resigned, and cannot win. The computer plays for { LIST($names) }.
   *[other] { LIST($names) } resigned, and cannot win. The computer plays for them.
  }
company-rematch = A rematch is waiting for you.
company-join = Join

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
