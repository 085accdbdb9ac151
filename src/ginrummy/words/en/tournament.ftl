### A tournament's pages, and a club's first page.

## The club's first page

tournament-start = Start a tournament
tournament-start-note = Play an evening, a league or a duplicate.
tournament-welcome = Your first tournament
tournament-welcome-note = Start now, and add the players as you go. They don’t need phones.
tournament-invite-people = Invite people
tournament-none-is-on = No tournament is on
tournament-nothing-on = No tournament is on. When an organiser starts one, you can check in here.
tournament-duplicates-on = Duplicates under way
tournament-past = Past tournaments
tournament-show-earlier = Show earlier ones
tournament-won-by = Won by { LIST($names) } · { $players ->
    [one] { $players } player
   *[other] { $players } players
  }
tournament-round-is-on = Round { $round } is on
tournament-go-to-round = Go to round { $round }
tournament-all-tables = All tables and standings
tournament-challenge = Challenge a member
tournament-challenge-note = Play online, now or over days. It counts for the season.
tournament-go-to-check-in = Go to check-in

## Planning one

tournament-format = Way of playing
tournament-swiss = Swiss
tournament-swiss-note = Nobody is out. Winners meet winners.
tournament-knockout = Knockout
tournament-knockout-note = Lose once, and you are out.
tournament-swiss-knockout = Swiss, then a knockout
tournament-swiss-knockout-note = The top few play for the prize.
tournament-round-robin = Everybody plays everybody
tournament-round-robin-note = A league, for up to { $most }.
tournament-duplicate = Duplicate
tournament-duplicate-note = Online, with the same deals for all.
tournament-where = How will you play?
tournament-real-cards = Real cards
tournament-online = Online
tournament-limit = Time for each round
tournament-limit-from-next = Time for later rounds
tournament-no-limit = No limit
tournament-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
tournament-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
  }
tournament-weeks = { $count ->
    [one] { $count } week
   *[other] { $count } weeks
  }
tournament-live-games = These are live games, all at once. Give each round a day or more for slow games.
tournament-slow-games = These are slow games: each player moves when it suits them, within three days. When time is up, whoever is ahead wins.
tournament-takes-a-while = A game to { $target } takes a while, so allow half an hour or more.
tournament-more-options = Name, rounds and stakes
tournament-name = Name
tournament-name-example = Today’s date, unless you give one
tournament-swiss-rounds = Rounds of Swiss
tournament-rounds-to-suit = To suit the number of players
tournament-top = How many go on to the knockout?
tournament-open-check-in = Next: who is playing?
tournament-change-plan = Change the plan
tournament-change-plan-note = Rounds, time, name and stakes
tournament-save = Save

## Check-in

tournament-cannot-open = Can’t open this tournament
# Why not follows.
tournament-may-be-stale = This page may be out of date.
tournament-check-in-title = Check-in
tournament-who-plays = Who is playing?
# A button that ticks every member.
tournament-everybody = Tick all
tournament-gather = Add their names, or show the invitation so that they can check in on their own phones.
tournament-gather-online = Send them the invitation. Each plays on a phone or a computer of their own.
tournament-add-names = Add names
tournament-invite = Invitation
tournament-find = Find a name
tournament-you-play = You are playing.
tournament-you-only-run = You are not playing. Tick to join in.
tournament-no-phone = Has no phone
tournament-need-more = { $count ->
    [one] Check in { $count } more player to begin.
   *[other] Check in { $count } more players to begin.
  }
# There are always at least four players.
tournament-ready = { $withYou ->
    [yes] { $count } players, with you
   *[no] { $count } players, without you
  } · { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
  }
tournament-pair = Start round { $round }
tournament-will-you-play = Are you playing?
tournament-check-in = Check in
tournament-you-are-in = You are checked in
tournament-await-first = Your table will show here as soon as round 1 starts.
tournament-checked-in = { $count ->
    [0] Nobody has checked in yet
    [one] { $count } player has checked in
   *[other] { $count } players have checked in
  }

## A round, for a player

tournament-table-against = <b>Table { $table },</b> against { $name }
tournament-enter = Enter the result
tournament-result-kept = Your result is saved
tournament-go-to-game = Go to your game
tournament-game-opening = Your game is about to open.
tournament-you-beat = You beat { $name }, { $mine } to { $theirs }
tournament-you-lost = { $name } beat you, { $theirs } to { $mine }
tournament-not-right = Is the score wrong?
tournament-see-result = See the result
tournament-yours-disputed = This result is disputed. An organiser will settle it.
tournament-await-tables = { $count ->
    [one] { $count } table is still playing.
   *[other] { $count } tables are still playing.
  }
tournament-await-next = Every result is in. The next round will show here.
tournament-await-end = Every result is in. The winner will show here.
tournament-await-late = Your table will show here as soon as you are paired.
tournament-your-bye = You have a bye
tournament-bye-wins = You sit this round out, and it counts as a win.
tournament-bye-sits-out = It is your turn to sit a round out.
tournament-won-unplayed = You win, because { $name } is not playing
tournament-you-missed = You missed this round’s game
tournament-missed-note = If you can still play it, tell an organiser.
tournament-you-are-out = You are out
tournament-follow-on = That was your last game. You can follow the rest here.
tournament-you-have-left = You have withdrawn
tournament-has-begun = Play has begun, but you can still join
tournament-rejoin = Join in again
tournament-join-late = Check in late
tournament-show = What to show
tournament-tables = Tables
tournament-earlier-round = The round before
tournament-later-round = The round after

## A round, for an organiser

tournament-results-in = { $count ->
    [one] { $done } of { $count } result
   *[other] { $done } of { $count } results
  }
tournament-unsent = { $count ->
    [one] The result of table { LIST($tables) } is saved on this device, and not sent yet.
   *[other] The results of tables { LIST($tables) } are saved on this device, and not sent yet.
  }
tournament-tap-a-table = Tap a table for its result, a no-show or a change.
tournament-still-playing = Tables still playing
tournament-table = Table { $table }
tournament-disputed = The result of { $one } and { $other } is disputed.
tournament-settle = Settle it
tournament-settle-first = Settle the disputed result
tournament-could-play = { $one } and { $other } have nobody to play.
tournament-pair-them = Pair them
tournament-pair-knockout = Start the knockout
tournament-pairs-itself = The next round will start by itself shortly.
tournament-finish = Finish, and show the winner
tournament-late-or-leaving = Late or leaving
tournament-late-or-leaving-how = Tick a latecomer. Untick somebody who is leaving.
tournament-withdraw = Withdraw
tournament-withdraw-question = { $isYou ->
    [yes] Withdraw from this tournament?
   *[no] Withdraw { $name }?
  }
tournament-withdraw-means = The results so far stand.
tournament-withdraw-loses = This round’s game has no result yet, so { $name } will win it.
tournament-more-time = More time
tournament-add-time = How much more time?
tournament-end-round-in = How long is left?
tournament-lift-limit = No limit for this round
tournament-no-show = No-show
tournament-who-missed = Who did not come?
tournament-neither-came = Neither came
tournament-both-came = Both are here after all
tournament-no-show-means = Whoever came gets a win, by no points.
tournament-gone-for-good = Leave them out of later rounds too
tournament-change-pairing = Change the pairing
tournament-whose-opponent = Who gets a new opponent?
tournament-new-opponent = New opponent for { $name }
tournament-choose-player = Choose a player
tournament-left-over-play = { $one } will then play { $other }.
tournament-left-over-bye = { $name } will then have a bye.
tournament-nobody-free = There is nobody to pair. The others have played, or have withdrawn.
tournament-have-met = These two have already met in this tournament.

## The menu

tournament-more = More
tournament-this-one = This tournament
tournament-big-screen = Big screen
tournament-big-screen-note = Shows tables and standings here. For another device, publish a link under “Print or share”.
tournament-set-limit = Set a time limit for this round
tournament-take-back = Take this round back
tournament-take-back-question = Take round { $round } back?
tournament-take-back-means = Its pairings go, and it can be paired afresh.
tournament-take-back-sure = Take it back
tournament-finish-now = Finish now
tournament-finish-question = Finish the tournament now?
tournament-finish-means = The standings as they are decide the winner. You can reopen it.
tournament-finish-drops = { $count ->
    [one] { $count } game has no result, and will not count.
   *[other] { $count } games have no result, and will not count.
  }
tournament-call-off = Call it off
tournament-call-off-question = Call this tournament off?
tournament-keep = Keep it
tournament-reopen = Reopen it
tournament-reopen-question = Reopen this tournament?
tournament-reopen-means = It goes on from where it stopped.
tournament-leave = Withdraw yourself

## The end

tournament-was-called-off = This tournament was called off
tournament-no-winner = It ended with no winner
# The emphasised part is large, on a line of its own.
tournament-winners = { $count ->
    [one] <b>{ LIST($names) }</b> wins the tournament
   *[other] <b>{ LIST($names) }</b> share first place
  }
tournament-winning-record = { $wins ->
    [one] { $wins } win, and a points margin of { SIGNED($margin) }
   *[other] { $wins } wins, and a points margin of { SIGNED($margin) }
  }
tournament-well-played = That’s you. Well played!
tournament-your-place = You finished in place { $place } of { $count }.
tournament-who-owes = Who owes whom
tournament-stakes-were = The stakes were { $game } for each game played, and { $point } for each point of its margin. Debts are pooled, so that there are few payments.
tournament-balances = What each won or lost
tournament-payer = Who pays
tournament-payee = Whom
tournament-amount = Amount
