### Playing a stranger: looking for one, waiting, and being told that one was found.

anyone-tab = Anyone
anyone-title = Play anyone
anyone-live = Live game
anyone-slow = Slow game
anyone-live-terms = { $seconds ->
    [one] Play now, with { $seconds } second a move.
   *[other] Play now, with { $seconds } seconds a move.
  }
anyone-slow-terms = { $days ->
    [one] Come and go, with { $days } day a turn.
   *[other] Come and go, with { $days } days a turn.
  }
anyone-terms = Standard rules and no hints. If you walk off, you lose.
anyone-waiting = { $others ->
    [0] Nobody is waiting just now.
    [one] { $others } person is waiting.
   *[other] { $others } people are waiting.
  }
anyone-find-live = Find a live game
anyone-find-slow = Find a slow game
anyone-playing-as = They will see you as { $name }.
anyone-change-name = Change
anyone-already = You are looking for one.
anyone-see-search = See your search

## While waiting.

anyone-looking = Looking for a player
anyone-others = { $others ->
    [0] Nobody else is waiting.
    [one] { $others } other person is waiting.
   *[other] { $others } other people are waiting.
  }
anyone-near-first = We try for your strength first. After half a minute, anyone will do.
anyone-stay = Stay on this site, and we will tell you when somebody comes.
anyone-may-leave = You can leave. When somebody comes, the game will be on your home page.
# The name is a computer player's.
anyone-meanwhile = Play { $name } while you wait
anyone-meanwhile-note = { $name } is a computer. You keep your place.
anyone-stop = Stop looking

## A strip above any page. It has one line, beside its button.

anyone-strip = Your search
anyone-still-looking = Looking for a player…
anyone-stop-short = Stop
anyone-found = { $name } is ready to play you.
anyone-found-slow = You have a slow game with { $name }.
anyone-go = Play
anyone-ended = Your search has ended.
anyone-again = Look again

## Refusals.

anyone-not-offered = This site doesn’t pair strangers. You can play a friend or the computer.
anyone-too-often = { $most ->
    [one] You can look for a player { $most } time in an hour. Please try again later.
   *[other] You can look for a player { $most } times in an hour. Please try again later.
  }
anyone-too-many = Too many people are looking for a player. Please try again in a minute.
anyone-overtaken = Your search has just changed. Please try again.
