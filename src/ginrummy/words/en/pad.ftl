### The score pad, for games with real cards.

## The page

pad-lead = For games with real cards. It does the sums.
pad-delete-title = Delete this game?
pad-delete-why = Its sheet is erased, and it leaves the tally. Even a backup will not bring it back here.
pad-keep-it = Keep it
pad-delete-it = Delete it
pad-kept-on-server = Your pads are saved on this server, and come with you when you <a>change device</a>.
pad-kept-in-browser = Your pads are saved in this browser. <a>A backup</a> takes them anywhere else.
# The button that saves changed names and rules.
pad-keep-these = Keep these
pad-start = Start scoring
pad-parted =
  This game went two ways, on two devices. Both copies are kept: the other is under
  <b>{ pad-other-games }</b>. Delete the one that you don’t want.
pad-names-and-rules = Names and rules
pad-new-game = New game
pad-other-games = Other games
pad-print = Print
pad-delete = Delete
pad-other-copy = { LIST($names) } (the other copy)
# How a game stands, in a list. For two players, $first and $second are their points.
pad-unfinished = { $rounds ->
    [one] Unfinished, after { $rounds } round
   *[other] Unfinished, after { $rounds } rounds
  }
pad-unfinished-at = { $rounds ->
    [one] Unfinished, { $first } to { $second }, after { $rounds } round
   *[other] Unfinished, { $first } to { $second }, after { $rounds } rounds
  }
pad-won = { COUNT($winners) ->
    [one] { LIST($winners) } wins
   *[other] { LIST($winners) } win
  }
pad-won-at = { $winner } wins, { $first } to { $second }

## Naming the players

pad-who-in-cutthroat = { $first } and { $second } begin, and each round’s loser gives up the seat.
pad-who-in-chouette = { $first } faces the rest, who hand over after losing a round.
pad-who-in-partnership = { LIST($one) } against { LIST($other) }.
pad-same-name = Two players have the same name. Add an initial to one.
pad-who-plays = Who is playing?
# The label of a name’s field, and the name of somebody who gave none.
pad-player = Player { $number }
pad-remove-player = Remove { $name }
pad-add-player = Add a player
pad-how = How will you play?

## The score, and who plays next

# A column’s heading: games won.
pad-games-won = Won
pad-points = Points
# Read out after the winning score.
pad-is-winner = Winner
# One of the three games of Hollywood scoring.
pad-game = Game { $number }
pad-in-all = In all
pad-tally = { $games ->
    [one] The tally, after { $games } game together
   *[other] The tally, after { $games } games together
  }
# The score between two players.
pad-it-is = It is { $first } to { $second }.
pad-not-saved = That was not saved. { $cause }
pad-deals = { $name } deals.
pad-change-dealer = Change the dealer
# Buttons that say who ended the round. The name has a line to itself.
pad-knocked-or-gin = <b>{ $name }</b> knocked or went gin
pad-went-gin = <b>{ $name }</b> went gin
pad-no-winner = No winner
pad-wins = { COUNT($winners) ->
    [one] { LIST($winners) } wins!
   *[other] { LIST($winners) } win!
  }
pad-wins-by = { COUNT($winners) ->
    [one] { LIST($winners) } wins by { $margin }!
   *[other] { LIST($winners) } win by { $margin }!
  }
pad-play-again = Play again

## The sheet

pad-sheet = The score sheet
pad-cutthroat = <cutthroat>Cutthroat</cutthroat>
pad-chouette = <chouette>Chouette</chouette>
pad-round-robin = <round-robin>Round robin</round-robin>
# The score that wins the game.
pad-target = To { $target }
pad-not-counted = Not counted
pad-rules = The rules in force
# $sum is arithmetic, such as “23 − 7 = 16”.
pad-round = { $kind ->
   *[knock] { $knocker } knocked: { $sum }
    [undercut] { $other } undercut { $knocker }: { $sum }
    [gin] { $knocker } went gin: { $sum }
    [big_gin] { $knocker } went big gin: { $sum }
    [draw] No winner: nobody scores
  }
pad-gap = The round between { LIST($players) } was removed, and later rounds wait until it is written again.
# $first and $second are deadwood. $why is a whole sentence.
pad-uncounted = { LIST($players) }, { $first } against { $second }. { $why }
pad-boxes = { $count ->
    [one] { $count } box
   *[other] { $count } boxes
  }
pad-hollywood = <hollywood>Hollywood</hollywood>: three games at once
pad-teams-tie = The teams tie, so nobody scores.
# $team is two or more names.
pad-team-scores = { $team } score { $points } for this deal.
pad-empty = Each round is written here, with its sum.
pad-totals = Totals
pad-shutout = A <shutout>shutout</shutout> doubles the points
pad-shutout-all = A <shutout>shutout</shutout> doubles everything
pad-game-bonus = Game bonus
pad-game-bonus-doubled = Game bonus, doubled for a <shutout>shutout</shutout>
pad-box-bonus = <box>Boxes</box>, at { $points } each
pad-all-totals = In all: { LIST($totals, join: "comma") }
pad-total-of = { $name } { $points }

## Stakes

pad-stakes = Stakes
# In a line of labels that says what will be played.
pad-for-stakes = For stakes
pad-who-owes = Who owes whom
pad-stakes-are = The stakes are { $point } a point and { $game } a game. Points are the totals, with every bonus.
pad-stakes-shared = { $format ->
    [partnership] Each player settles in full with one opponent.
    [chouette] Whoever plays alone settles in full with each of the others.
   *[cutthroat] Every two players settle the difference between them.
  }
pad-stakes-tally = { $games ->
    [one] Over { $games } game for stakes, if nothing has been paid yet:
   *[other] Over { $games } games for stakes, if nothing has been paid yet:
  }

## A club’s game. $score is the first message below.

pad-club-score = { $one } { $first }, { $other } { $second }
pad-club-sending = Sending the result…
pad-club-sent = The result was sent: { $score }.
pad-club-sent-before-bonuses = The result was sent, without bonuses: { $score }.
pad-club-disputed = It has been disputed.
pad-club-kept = There is no connection. The result is kept on this device, and will be sent.
pad-club-refused = The result was refused. { $cause }
pad-club-not-sent = The result has not been sent.
pad-club-has-other = The club has another result for this game: { $score }.
pad-club-objected = This pad’s score was sent too, and an organiser can settle it.
pad-club-struck-out = This game’s result was struck out at the club.
pad-club-restored = This pad came from a backup, so it sends nothing to the club.
pad-club-send = Send the result
pad-club-send-ours = Send this pad’s score
pad-club-back = Back to the club
pad-club-back-to-tournament = Back to the tournament
pad-time-called = Time is called
pad-time-question = Send the score as it stands?
pad-time-means = { $winner } wins, { $most } to { $least }. If you correct or add a round, the new score is sent.
pad-time-tied = The scores are tied, and a result needs a winner. Play one more round.
pad-time-play-on = Play on
pad-send-to-club = Send it to a club
pad-which-club = Club
pad-which-member = Which member is { $name }?
pad-choose-member = Choose…
pad-same-member = Choose two different members.
pad-club-closed = This club is closed, so it takes no more results.
pad-club-no-such-players = Those two are not both members of this club.
pad-club-players-only = Only the two players or an organiser can send this game to the club.
pad-club-not-paired = Those two are not paired in that round any more.

## Without a connection

pad-sum-later = There is no connection. Write it down, and the sum will follow.
pad-waiting = Waiting for the connection. Nothing is lost: keep this pad open, or come back to it.
pad-waiting-round = { $knocker } ended a round: { $first } against { $second }
pad-waiting-time = Time was called
pad-waiting-club = The game counts for a club

## Writing a round

pad-gin = Gin
pad-big-gin = Big gin
pad-deadwood = Deadwood
# Under a name, above that player’s deadwood.
pad-after-lay-offs = After lay-offs
# The key that takes back a digit.
pad-erase = Erase
pad-most-deadwood = Ten cards add up to { $most } at most.
pad-knock-of = { $name }’s knock
# An order, and not praise.
pad-correct-round = Correct round { $number }
pad-write-round = Write round { $number }
pad-before-round = Before round { $number }
pad-who-knocked = Who knocked
pad-nobody = Nobody
pad-first-upcard = The first upcard
pad-not-a-spade = Not a spade
pad-a-spade = ♠ A spade: double
pad-scores = { $points ->
    [one] { $name } scores { $points } point.
   *[other] { $name } scores { $points } points.
  }
pad-tap-deadwood = Tap { $name }’s <deadwood>deadwood</deadwood>.
pad-tap-after-lay-offs = Tap { $name }’s <deadwood>deadwood</deadwood>, after any <lay-off>lay-offs</lay-off>.
pad-write = Write it down
pad-from-cards = Work it out from the cards
pad-add-before = Add a round before it
pad-really-remove = Really remove it?
pad-never-played = It was never played
pad-remove = Remove

## Entering both hands

pad-cards-of = { $name }’s ten cards
pad-both-hands = Both hands
pad-hand = { CARDS($cards) }
# $sum adds up the deadwood, such as “6 + 10 = 16”.
pad-hand-sum = { $name }: { $sum }
pad-miscounted = { $count ->
    [one] { $name } needs 10 cards, but has { $count }.
   *[other] { $name } needs 10 cards, but has { $count }.
  }
pad-change-cards = Change
pad-change-cards-of = Change { $name }’s cards
pad-lays-off = { $name } <lay-off>lays off</lay-off> { CARDS($cards, join: "and") }.
pad-lays-off-nothing = { $name } has nothing that helps to <lay-off>lay off</lay-off>.
pad-no-lay-off-on-gin = { $name } may not <lay-off>lay off</lay-off> on <gin>gin</gin>.
pad-another-way = { $name } laid them out another way ({ $way } of { $ways })
pad-use-totals = Use these totals

## What cannot be written or counted

pad-newer = A newer ginrummy stored this score pad. Please update to open it.
pad-bad-id = That is not a score pad.
pad-newer-saved = A newer ginrummy saved that score pad. Please update to restore it.
pad-no-start = A score pad must begin with its players.
pad-players-stay = Rounds have been written, so the players must stay.
pad-club-is-for-two = Only a game between two players can count for a club.
pad-club-setting-stays = This is a club’s game, so its names and rules must stay.
pad-club-has-one = This game counts for a club already.
pad-started = That score pad has been started already.
pad-most-rounds = A score pad holds { $most ->
    [one] { $most } round
   *[other] { $most } rounds
  }. Start a new game.
pad-round-gone = That round has been removed, in another tab or on another device.
pad-gone = This score pad has been deleted, or belongs to somebody else.
pad-saved-after-all = That was saved after all. Close this, and look at the sheet.
pad-changed-elsewhere = This pad has just changed elsewhere, so it was not deleted.
pad-full = A score pad holds { $bytes ->
    [one] { $bytes } byte
   *[other] { $bytes } bytes
  }, in { $copies ->
    [one] { $copies } copy
   *[other] { $copies } copies
  }.
pad-not-due = These two were not due to play.
pad-waits = It waits for an earlier round.
pad-already-over = The game was already over.
pad-not-opponents = These two do not play each other.
pad-over-limit = A knock needs { $limit } or less.
pad-gin-only = Only gin ends a round.
pad-not-big-gin = Big gin has all 11 cards in melds.
pad-no-big-gin = These rules have no big gin.
