### What a table says when it refuses something, and the words that its log stands for.

## Opening and finding a table

lobby-no-such-table = There is no table with that code. Check the link, or ask for a new one.
lobby-not-kept = This table lay idle for so long that it is no longer kept.
lobby-needs-server = Playing with friends needs a server, and this site has none.
lobby-needs-cookie = Your browser must allow cookies, so that your seat can be kept. Allow cookies, and reload.
lobby-too-many-games = { $games ->
    [one] You have { $games } unfinished game. Finish or resign it first.
   *[other] You have { $games } unfinished games. Finish or resign one first.
  }
lobby-too-many-places = This table is open in too many places. Close one, and reload.
lobby-busy = The table is very busy. Please try again.
lobby-log-full = This table has run to its limit. Save its game file, and open another.
lobby-rematch-players-only = Only the players of a finished game can ask for a rematch.
lobby-rematch-gone = That player is no longer on this site.
lobby-close-host-only = Only the host can close a table, and only before the deal.

## Seats

lobby-name-missing = Please type a name, so that the others know who you are.
lobby-name-too-long = { $most ->
    [one] A name may have at most { $most } character.
   *[other] A name may have at most { $most } characters.
  }
lobby-seats-taken = Every seat is taken, but you are welcome to watch.
lobby-seat-taken = That seat is not free. Choose another.
# $asked and $known are names that programs use, and are not translated.
lobby-no-such-computer = There is no computer player called { $asked }. Try { LIST($known, join: "or") }.
lobby-no-person = No person sits there.
lobby-is-here = They are here, so they can play for themselves.
lobby-is-learning = { $name } is learning the rules, and has not left.
lobby-no-computer-here = In this game the computer does not play for anybody.
lobby-still-has-time = They still have time to move.
lobby-stays-live = Only a game with people you know can be turned into a slow one.
lobby-slow-needs-friend = A slow game needs another person, and has no clock.
lobby-not-in-tournament = That can’t be done in a tournament’s game.
lobby-no-rematch-here = A tournament’s game or a duplicate has no rematch.
lobby-strangers-only = This table is for two players who were paired by Play anyone. Its seats and rules are fixed.
lobby-too-late-to-learn = The game has begun, so the table cannot wait for the tutorial.
lobby-free-too-late = A seat can be freed only before the game begins, and never the host’s.
lobby-free-host-only = Only the host can free somebody else’s seat.

## Moves

lobby-watching = You are watching this table, so you can’t play at it.
lobby-resigned = You resigned, so you can only watch this game.
lobby-no-cards = You have no cards just now.
lobby-stale-move = The table had changed, so that move was not played. Look again.
lobby-game-over = This game is over.
lobby-nothing-to-take-back = There is no move that you can take back.
lobby-nothing-to-lay-off = There is nothing to lay off until your opponent knocks.
# Only a program can cause this. A seed is the number that a browser adds to the shuffle.
lobby-bad-seed = That message is malformed: a seed is 16 to 64 hexadecimal digits.

## Finished rounds

lobby-not-shuffled = These cards were set beforehand, so there is no shuffle to check.
lobby-deal-in-play = A deal can be checked only once its round is over.
lobby-nothing-to-save = There is nothing to save until the first round has ended.

## In a list of games, where others have the name of their rules

lobby-daily-deal = Daily deal
lobby-friends-cards = A friend’s cards

## What one player can say to the others, with one tap

lobby-phrase-hello = Hello!
lobby-phrase-good-luck = Good luck!
lobby-phrase-well-played = Well played!
lobby-phrase-oops = Oops!
lobby-phrase-one-moment = One moment…
lobby-phrase-thanks = Thanks for the game!
