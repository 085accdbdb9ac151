### Why a tournament's director, or a player, is refused.

directing-no-such-tournament = This club has no such tournament.
directing-is-over = This tournament is over.
directing-plan-is-fixed = The way of playing can’t be changed once the first round is paired.
directing-too-few = At least { $least } players must be checked in.
directing-full = A tournament has room for { $most } players.
directing-round-robin-full = “Everybody plays everybody” has room for { $most } players. Choose Swiss for more.
directing-too-late = It is too late to join this knockout.
directing-no-phone = Online, each player needs a phone or a computer of their own. Send the club’s invitation to { LIST($names) }.
directing-results-missing = { $games ->
    [one] Table { $table } has no result yet.
   *[other] { $games } tables have no result yet, among them table { $table }.
  }
directing-no-more-rounds = That was the last round.
directing-settle-dispute = A result is disputed. Settle that before anybody is knocked out.
directing-not-checked-in = Choose two players who are checked in.
directing-has-result = That game already has a result.
directing-breaks-bracket = In a knockout, two players can only change places, and two byes can’t be joined.
directing-pairing-changed = That pairing has been changed.
directing-round-changed = The tournament has moved on to another round.
directing-round-has-results = This round has results, so it can’t be taken back.
directing-too-long = A round can last { $days } days at most.
directing-winner-has-gone-on = The winner of that game has gone on to the next round. An organiser must take that round back first.
directing-most-open = A club can have { $most } tournaments under way. Finish one first.
directing-most-kept = A club can keep { $most } tournaments.
directing-log-full = This tournament has had too many changes, and can only be finished.
directing-in-and-out = You have checked in and out many times. Ask an organiser to check you in.
