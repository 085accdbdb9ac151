### A club's games that are played on the site.

## Challenging a member

online-challenge-title = Challenge { $name }
online-challenge-means = You play by the club’s rules, and the result counts in the season.
online-challenge-send = Send the challenge
online-not-yourself = Choose another member to challenge.
online-no-phone = { $name } hasn’t joined on a phone yet, so can’t play here.
# The name is a club's.
online-counts-for = This game counts for { $club }.

## A club's row on Home, under its name

online-home-clubs = Your clubs
online-home-all = All your clubs
online-home-club = Your club
online-home-starting = A tournament is about to start.
online-home-check-in = Check in
online-home-checked-in = You are checked in.
online-home-table = Table { $table }, against { $name }
online-home-duplicate = Your deals in the duplicate are waiting.
online-home-ready = Play now
online-home-bye = You have a bye in round { $round }.
online-home-round = The tournament is in round { $round }.

## At a tournament's table. Here a round is the play from one deal.

online-time-up = Time is up.
online-last-round = Time is up. Finish this round promptly.
online-wait-live = The cards are dealt as soon as you are both here.
online-not-come-means = { $name } has not come to this game, so it goes to you. You can also keep waiting.
online-rule-walking-off = If you keep the game waiting for five minutes, or leave it for two, your opponent may take the win.
online-rule-time-live = When time is up, you have five minutes to finish the round in play, and then whoever is ahead wins.
    A leader who has held that round up loses. A tie goes to the quicker player.
online-rule-time-slow = When time is up, whoever is ahead wins. A leader who is holding the game up loses.
    A tie goes to the quicker player.
online-resign-club = You lose the game, and this round counts as a gin against you.
online-resign-duplicate = You have only one attempt, and can’t play the other deals afterwards.
online-coach-not-duplicate = A duplicate is played without the <coach>coach</coach>. You can review it once it has closed.

## After the game

online-next-game = Play your next game
online-next-ready = Your next game is ready.
online-play = Play
online-to-tournament = Back to the tournament
online-to-club = Back to the club
online-counted = For { $club }, it counts as { $high } to { $low }.
online-not-counted = This game doesn’t count for { $club }.
online-ruled-ahead = Time was up, so the score stood.
online-ruled-stalled = { $you ->
    [yes] Time was up, and you had held the game up.
   *[no] Time was up, and { $name } had held the game up.
  }
online-ruled-tie = Time was up with the score tied, so the quicker player won.
online-table-closed = This table has closed
online-ruled-no-show = Not both of you came to play. Whoever did has won the game.
online-ruled-void = The tournament no longer needs this game: its pairing was changed, or it was settled another way.
