### A table's seats: waiting for them to fill, and the list of who is there.

## Before the deal

seats-open = Your table is open
seats-joined = You have a seat
seats-open-lead = The cards are dealt as soon as every seat is taken.
seats-send-and-leave = Send the link, and then you can leave. The home page will say when it is your turn.
seats-can-leave = You can leave. The home page will say when it is your turn.
seats-not-yours = You can’t join this table
seats-kept-for-anyone = Its free seat is kept for somebody who chooses Play anyone.
seats-learning = { COUNT($names) ->
    [one] { LIST($names) } is learning the rules
   *[other] { LIST($names) } are learning the rules
  }
# "They" is whoever is learning: one person of either sex, or several.
seats-learning-lead = It takes about seven minutes. No cards are dealt until they are back.
seats-title = Seats
seats-give-to-computer = Give seat { $seat } to the computer
# Opens a list of computer players.
seats-choose-computer = Computer…
seats-easiest-first = Easiest first
seats-leave = Leave
seats-remove = Remove
seats-remove-title = Remove { $name }?
seats-remove-learner = { $name } is still learning the rules. The seat will be free for somebody else, or for the computer.
seats-keep-waiting = Keep waiting
seats-close = Close this table
seats-close-title = Close this table?
seats-close-means = Its link and code stop working, and nobody wins or loses.
seats-cancel-rematch = Cancel the rematch
seats-cancel-rematch-title = Cancel the rematch?
seats-cancel-challenge = Cancel the challenge
seats-cancel-challenge-title = Cancel the challenge?
seats-cancel-means = The offer is withdrawn, and nobody wins or loses.

## A table's pace: a heading, and a note under it

seats-slow = A slow game
seats-slow-no-limit = Move whenever you like. There is no time limit.
seats-slow-limit = { $days ->
    [one] Move whenever you like. Each turn may take up to { $days } day. After that, whoever is waiting may take the win.
   *[other] Move whenever you like. Each turn may take up to { $days } days. After that, whoever is waiting may take the win.
  }
seats-live = A live game
seats-live-note = You play it together, in one sitting.
seats-live-clock = { $seconds ->
    [one] You play it together, with { $seconds } second for each move.
   *[other] You play it together, with { $seconds } seconds for each move.
  }

## A challenge or a rematch that has not been answered

seats-challenges-you = { $name } challenges you
seats-wants-rematch = { $name } wants a rematch
seats-accept = Play
seats-decline = No thanks
seats-decline-title = Say no to { $name }?
seats-decline-means = The game is called off, and nobody wins or loses.
seats-decline-keep = Go back
seats-waiting-to-accept = Waiting for { LIST($names) } to accept
seats-asked-live = The cards are dealt as soon as they accept. You can leave, and come back from the home page.
seats-asked-clock = The clock starts as soon as they accept, so stay here, or cancel before you leave.
# Opens a link to the game, for sending in a message.
seats-tell = Tell them

## The list of seats

seats-free = Free seat
seats-yours = { $name } (you)

## Short labels in a row, under a player's name

seats-partner = Your partner
seats-opponent = Opponent
seats-team = Team { $number }
seats-alone = Plays alone
seats-in-team = In the team
seats-captain = The team’s <captain>captain</captain>
seats-computer = computer
seats-resigned = resigned
seats-out-of-time = ran out of time
seats-left = left the game
seats-is-learning = learning the rules
seats-played-for = the computer is playing
seats-here = here
seats-away = away
seats-allows-hints = allows hints

## The players' dialog, during a game

seats-at-table = At the table
seats-my-table = My table
seats-watch = Watch
seats-say = Say something
seats-allow-hints = Allow hints
seats-hints-agreed = Everyone has agreed.
seats-hints-need-all = They come on only if everyone agrees.
seats-invite-watcher = Invite someone to watch
