### A club's season: its table, each member's games, and closing it.

season-numbered = Season { $number }
season-table = The season’s table
season-order = Ordered by games won, and then by points margin. Byes and no-shows don’t count here.
season-order-and-tap = { season-order } Tap a name to see their games.
season-empty = No games yet
season-empty-note = Every game between members counts here, online or with real cards.
season-won-by = { $count ->
    [one] { LIST($names) } won the season.
   *[other] { LIST($names) } shared the season.
  }
season-closed-on = Closed on { $day }
season-past = Past seasons
season-to-current = Go to this season

## Headings of narrow columns.

season-won = Won
season-lost = Lost
season-played = Played
season-for = For
season-against = Against
# Points scored, above or before points given away.
season-for-against = For / against
season-opponent = Opponent

## For printing and for a spreadsheet.

season-place = Place
season-points-for = Points for
season-points-against = Points against
season-crosstable = Crosstable
season-crosstable-note = Each row shows that player’s games won and lost against each of the others.
# Games won, and games lost.
season-won-lost = { $won }–{ $lost }

## One member's season.

season-member-summary = { $played ->
    [one] Won { $won } of { $played } game.
   *[other] Won { $won } of { $played } games.
  }
season-member-no-games = No games in this season.
season-records = Against each member
season-games = Games
season-all-games = All the games
season-earlier-games = Show earlier games

## Closing it.

season-close = Close the season
season-close-question = Close this season?
season-close-means = { $count ->
    [one] { LIST($names) } will be its winner.
   *[other] { LIST($names) } will share it.
  } Its table is kept, and the next season starts from nothing. This can’t be undone.
season-close-disputed = A result is still disputed. Settling it later may change the winner.
season-close-name = A name to remember it by (optional)

## Refusals.

season-no-such = This club has no such season.
season-already-closed = That season has been closed already.
season-nothing-to-close = This season has no games yet, so there is nothing to close.
season-most = A club can have { $most } seasons.
