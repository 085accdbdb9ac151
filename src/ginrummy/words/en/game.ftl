### A game's page, round the table: its bar, its notices, and what stands between rounds.

# The browser's tab.
game-title = Your game
game-title-your-turn = Your turn
game-players = Players and phrases
# Under the icon that opens them. A few letters.
game-players-short = Players
game-finding-seat = Finding your seat…
game-shuffling = Shuffling…
game-cannot-open = Can’t open this table
game-no-longer-kept = This table is no longer kept.
game-moves = Moves
game-round-moves = This round’s moves
# In place of the name of a player who is away.
game-computer-for = Computer for { $name }
game-computer-for-you = Computer for you

## A table that was closed before any deal. First come headings.

game-closed = This table is closed
game-rematch-off = The rematch is off
game-challenge-off = The challenge is off
game-stopped-looking = The search has ended
game-never-began = This game never began
game-somebody-missing = One of you left, or didn’t come in time.
# "It" is the challenge or the rematch.
game-declined = You declined it.
game-withdrew = You withdrew it.
game-not-accepted = { $name } didn’t accept it.
game-not-all-accepted = Not everybody accepted it.
game-no-longer-asking = { $name } is no longer waiting for your answer.
game-never-dealt = No cards were dealt, so nobody won or lost.
game-look-again = Look for someone else

## Agreeing to hints, among friends.

# A small button beside the piles.
game-hints-off = Hints off
game-hints-title = Play with hints?
game-hints-need-all = The coach gives hints only if everybody at the table agrees. Then you all get them.
game-hints-asked = { COUNT($names) ->
    [one] { LIST($names) } would like to play with hints.
   *[other] { LIST($names) } would like to play with hints.
  }
game-hints-awaited = You have agreed. Waiting for { LIST($names) }.
game-hints-allow = Allow hints
game-hints-withdraw = Keep hints off

## While the server does not answer.

game-cut-resigning = Reconnecting… Your resignation is not sent yet, so keep this page open.
game-cut-moving = Reconnecting… Your move will be sent.
game-cut-unsent = Reconnecting… Keep this page open.
game-cut = Reconnecting… Your game is safe.

# A small mark under a name on the score sheet, for somebody who lost by not moving.
game-timed-out = out of time

## During a round.

game-not-your-turn = It isn’t your turn yet.
game-time-ran-out = Time ran out, so the computer moved for { $name }.
game-can-still-lay-off =
    You can still <lay-off>lay off</lay-off> the { CARDS($cards, join: "and") }. To finish anyway, press Done again.
game-is-over = The game is over.
# Three small buttons beside the piles. The first lays off your cards.
game-do-it-for-me = Do it for me
game-take-back = Take back
game-skip-ahead = Skip ahead
game-offer-title = The opening offer
game-offer = Each round starts with one card face up, the <upcard>upcard</upcard>: here, the { CARD($card) }.
    <b>Take</b> it if it makes a <meld>meld</meld>. Otherwise, <b>pass</b>.
game-offer-both-pass = If you both pass, play starts with a draw from the <stock>stock</stock>.
game-got-it = Got it

## In place of the buttons, while there is no move to make.

game-next-round = Next round
game-next-opponent = Next: play { $name }
# A button that opens the coach's review of the round.
game-review-round = Review
game-see-who-won = See who won the game
game-resigned-watching = You resigned, and are watching.
game-timed-out-watching = You were away too long, and lost. You are watching.
game-sitting-out = You sit this one out, and watch.
game-watching = You are watching this round.
game-you-won-that = You won that game.
game-they-won-that = { $name } won that game.
game-may-leave = You can leave.
game-waiting-for = Waiting for { LIST($names) }…
game-waiting-for-others = Waiting for the others to finish…
