### A tournament's standings and pairings: on a phone, on a big screen, printed and published.

pin-up-standings = Standings
pin-up-pairings = Pairings
# $round is "Round 2 of 4", or "Semi-finals".
pin-up-pairings-of = Pairings: { $round }
pin-up-every-round = Every round’s games
pin-up-seats = Who sits where
# Everybody's score against everybody.
pin-up-crosstable = Crosstable
pin-up-crosstable-scores = Scores against each player
pin-up-crosstable-note = Each row has that player’s games, with their own points first.
pin-up-unplayed-note = “{ pin-up-won-unplayed }” and “{ pin-up-lost-unplayed }” are games that somebody did not come to.
pin-up-won-unplayed = Won
pin-up-lost-unplayed = Lost

## Columns.

pin-up-place = Place
pin-up-wins = Wins
pin-up-losses = Losses
# Points for, less points against.
pin-up-margin = Margin
pin-up-opponents-wins = Opponents’ wins
# For a phone, in two very short words.
pin-up-opponents-wins-short = Opp. wins
pin-up-round = Round
pin-up-table = Table
pin-up-points = Points
pin-up-opponent = Opponent
pin-up-opponents-points = Opponent’s points
pin-up-remark = Note

## Standings.

# A place that several players have.
pin-up-shared-place = { $place }=
pin-up-has-left = Withdrew
pin-up-byes = { $byes ->
    [one] { $byes } bye
   *[other] { $byes } byes
  }
pin-up-order = Places go by wins, then points margin, then opponents’ wins.
pin-up-order-knockout = Places go by how far each player came in the knockout, then wins, then points margin, then opponents’ wins.
pin-up-bye-is-win = A bye counts as a win by no points.
pin-up-bye-is-nothing = A bye counts for nothing.

## Rounds.

pin-up-round-of = Round { $round } of { $rounds }
# The round of a knockout in which 16, 32, 64 or 128 are left.
pin-up-last = Last { $players }
pin-up-quarter-finals = Quarter-finals
pin-up-semi-finals = Semi-finals
pin-up-final = Final
pin-up-table-number = Table { $table }
pin-up-bye = Bye
pin-up-disputed = Disputed
pin-up-did-not-come = { $name } did not come
pin-up-neither-came = Neither came
pin-up-still-playing = No result yet
pin-up-find = Find a name or a table
pin-up-none-found = This round has no such name or table.
pin-up-minutes-left = { $minutes ->
    [one] { $minutes } minute left
   *[other] { $minutes } minutes left
  }
pin-up-ends-on = Play by { $day }, { $time }
pin-up-time-up = Time is up.
pin-up-time-up-cards = Time is up. Finish the hand, and enter the score as it stands.

## Printing and publishing.

pin-up-button = Print or share
pin-up-print = Print
pin-up-print-this = Print: { $title }
# A file for a spreadsheet.
pin-up-csv = CSV
pin-up-csv-of = CSV for a spreadsheet: { $title }
pin-up-csv-means = CSV is a file for a spreadsheet.
pin-up-nothing-yet = There is nothing to print yet.
pin-up-printed-on = Printed on { $day }, { $time }
pin-up-publish = Publish a link
pin-up-publish-means = Anybody with the link can follow the names and results. It shows no stakes, and you can withdraw it.
pin-up-link = Link to these results
pin-up-withdraw = Withdraw the link
pin-up-withdraw-question = Withdraw the link?
pin-up-withdraw-means = It stops working for everybody. Publishing again gives a new link.
pin-up-withdraw-keep = Keep it

## A published link.

pin-up-cannot-open = Can’t open these results
pin-up-withdrawn = No longer published
pin-up-withdrawn-why = This link has been withdrawn, or part of it is missing. Ask the club’s organiser for a new one.
pin-up-print-or-save = Print or download
# The label of a choice of pairings, standings or the crosstable.
pin-up-show = Show
pin-up-won-by = { $winners ->
    [one] { LIST($names) } has won
   *[other] { LIST($names) } share first place
  }
pin-up-earlier-round = Earlier round
pin-up-later-round = Later round
pin-up-stale = The server can’t be reached, so this may be out of date. It will catch up by itself.
pin-up-big-screen = Big screen

## The big screen.

pin-up-full-screen = Fill the screen
pin-up-leave-screen = Leave the big screen
pin-up-check-in = Check-in
pin-up-checked-in = { $players ->
    [0] Nobody has checked in yet
    [one] { $players } player has checked in
   *[other] { $players } players have checked in
  }
pin-up-final-standings = Final standings
pin-up-winners = { $winners ->
    [one] Winner
   *[other] Joint winners
  }
pin-up-record = { $wins ->
    [one] { $wins } win, and a margin of { SIGNED($margin) }
   *[other] { $wins } wins, and a margin of { SIGNED($margin) }
  }
pin-up-called-off = This tournament was called off
pin-up-games-on = { $games ->
    [0] All results are in
    [one] { $games } table is still playing
   *[other] { $games } tables are still playing
  }
pin-up-page = Page { $page } of { $pages }
