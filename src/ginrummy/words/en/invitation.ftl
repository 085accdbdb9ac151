### Inviting somebody, and being invited.

## What somebody sees who was sent a link. It may be their first sight of the game.

invitation-title = { $host } invites you to play gin rummy
invitation-title-no-host = You are invited to play gin rummy
invitation-your-name = Your name
invitation-name-optional = Your name (optional)
invitation-name-first = Type your name first, so that the others know who you are.
invitation-join = Join the game
invitation-never-played = Never played?
invitation-never-played-note = It takes about seven minutes to learn. Your seat will wait.
invitation-learn-first = Learn first
invitation-removed = You were removed from your seat. You may join again.
invitation-full = Every seat is taken. You can watch here when the game begins.
invitation-other-browser = Already joined in another browser? <a>Bring your seat here</a>.
invitation-who-plays = Who is playing
invitation-choose-seat = Choose your team
invitation-sit-here = Sit here

## How long the game is, under the name of its rules

invitation-one-round = One round
invitation-to-points = { $points ->
    [one] Played to { $points } point
   *[other] Played to { $points } points
  }
invitation-rules-title = The rules at this table
invitation-cutthroat = You will play <cutthroat>Cutthroat</cutthroat>: three players, each for themselves.
invitation-chouette = You will play <chouette>Chouette</chouette>: one player against a team.
invitation-partnership = You will play in two teams.
invitation-round-robin = You will play a <round-robin>round robin</round-robin>: one game against each of the others.

## For somebody who went to the tutorial, and is back at the table

invitation-kept-title = Your seat is waiting
invitation-kept-lead = No cards are dealt until you are ready.
invitation-ready = I’m ready to play
invitation-keep-learning = Keep learning

## Passing a link on

invitation-send-link = Send this link
# $code is eight letters and digits, such as "ABCD 2345".
invitation-other-ways = Or show the QR code, or read out <b>{ $code }</b>
invitation-qr = QR code of the link
# The command is typed as it stands.
invitation-only-here = For now this link works only on this device. To let phones on your home network join,
    start the program with <b>{ $command }</b>.

## Sending the cards of a finished round to a friend

invitation-cards-title = Send these cards
invitation-cards-lead = Your friend plays this round from your seat and at your score, against the computer,
    and then sees what you made of it.
invitation-cards-which = Which round
invitation-cards-round = Round { $number }
invitation-cards-link = The link

## Names

# The name of a saved game's file. $code is the table's. Keep the ending.
invitation-game-file = ginrummy-{ $code }.txt
