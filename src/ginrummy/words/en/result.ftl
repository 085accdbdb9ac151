### One game's result in a club: entering it, disputing it and correcting it.

result-title = Result
result-enter = Enter a result
result-prompt = Type the final score, with no game or box bonus.
result-won = { $name } won, { $high } to { $low }.
result-you-won = You won, { $high } to { $low }.
result-send = Send the result
result-use-pad = Keep the score on the pad
result-none-yet = This game has no result yet.
# $when is such as "Today, 9:40", and $result such as "Ann won, 104 to 67."
result-earlier = Their last game is already entered ({ $when }). { $result }
result-meanwhile = Somebody has just entered this game. { $result }
result-twin-agreed = Somebody had entered this game already, so it counts once.
result-twin-disputed = Somebody has just entered another score for this game.
result-twin-doubtful = Somebody has just entered another score for these two. If yours was a different game, agree to this one and enter yours again.

## Choosing the two players.

result-who-opponent = Who did you play?
result-who-first = Who played?
result-who-second = Who played { $name }?
result-find = Find a name
result-nobody-found = No member has that name.
result-member-me = { $name } (you)
result-which-game = Which game was it?
result-game-of-tournament = The tournament’s game at table { $table }
result-game-apart = A game outside the tournament

## Lists of results. The first few are marks on a row.

result-mark-waiting = Waiting to be sent
result-mark-refused = Not accepted
result-mark-disputed = Disputed
result-mark-check = Is this right?
result-mark-struck-out = Struck out
result-mark-online = Online
result-list = Results
result-list-empty = Played a game with real cards? Enter its score, and it counts for the season.

## Scores that are possible, but may be a slip of the finger.

result-doubt-under = Nobody has reached { $target }. Did the game end early?
result-doubt-both = Both have reached { $target }. Did you leave the game and box bonuses out?
result-doubt-over = { $high } is far past { $target }. Did you leave the game and box bonuses out?
result-doubt-again = That is just the score of their last game. Was this another game?
result-send-anyway = Yes, send it

## A result's history. A line with a score is followed by it: "Ann won, 104 to 67."

result-history = History
result-line-online = It was played online.
result-line-entered = { $isMe ->
    [yes] You entered it.
   *[no] { $name } entered it.
  }
result-line-agreed = { $isMe ->
    [yes] You agreed.
   *[no] { $name } agreed.
  }
result-line-disputed = { $isMe ->
    [yes] You disputed it.
   *[no] { $name } disputed it.
  }
result-line-countered = { $isMe ->
    [yes] You disputed it, with this score:
   *[no] { $name } disputed it, with this score:
  }
result-line-corrected = { $isMe ->
    [yes] You corrected it.
   *[no] { $name } corrected it.
  }
result-line-upheld = { $isMe ->
    [yes] You let it stand.
   *[no] { $name } let it stand.
  }
result-line-struck-out = { $isMe ->
    [yes] You struck it out.
   *[no] { $name } struck it out.
  }

## Answering a result.

result-is-disputed = This is disputed. It counts as it is until that is settled.
result-is-struck-out = This is struck out, so it does not count.
result-closed-season = Its season is closed. A change alters that season’s table, and perhaps its winner.
result-agree = That’s right
result-withdraw = It was right after all
result-dispute = Dispute it
result-dispute-prompt = What was the score?
result-dispute-send = Dispute it
result-dispute-unsure = Dispute with no score
result-accept = Make it { $high } to { $low }, won by { $name }
result-uphold = Let it stand
result-correct = Correct it
result-correct-send = Save the correction
result-restore = Count it again
result-strike-out = Strike it out
result-strike-out-question = Strike this result out?
result-strike-out-means = It will no longer count. Its history is kept.

## A result that has not reached the server.

result-is-waiting = This is kept on your device, and will be sent as soon as the connection is back.
result-refused-title = Result not accepted
# $when is such as "Today, 9:40".
result-typed-when = Entered on this device: { $when }
result-delete = Delete it
result-keep = Keep it for now

## Refusals.

result-needs-both = Type both scores, as whole numbers.
result-tie = That is a tie, and a game needs a winner. Play one more round.
result-out-of-range = A score can be from 0 to { $most }.
result-same-player = Choose two different players.
result-same-score = That is the score that it has now.
result-players-only = Only the two players, or an organiser, can enter this result.
result-other-players = That game was between other players.
result-no-such-game = This club has no such game.
result-played-online = A game that is played online enters itself. Only an organiser can change its result.
result-round-is-over = That round is over, so only an organiser can enter this result now.
result-was-struck-out = That game’s result has been struck out.
result-has-changed = Somebody has just changed this result. Look at it again first.
result-not-allowed = You can’t do that to this result now. Ask an organiser.
result-typed-by-another = Another player entered this on this device. It will be sent when the device is theirs again.
result-history-full = This result has been changed too often. An organiser can settle it.
result-most-in-a-day = You can enter or answer { $most } results in a day.
