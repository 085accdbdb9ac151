### The daily deal: three rounds with the same cards for everybody. $name is that day’s computer opponent.
### Rex is a very strong computer player, who plays the same cards against the same opponent, for comparison.

daily-today = Today’s deal
daily-other-day = The daily deal
daily-loading = One moment…
daily-cannot-open = Can’t open this deal
daily-not-begun = That day has not begun yet. Check the date on your device.
daily-streak = { $days ->
   *[other] { $days }-day streak
  }
daily-against = Three rounds against { $name }
daily-how =
  Everybody gets the same cards, with no hints. Afterwards, see how Rex, our master computer, did with them.
daily-first-counts = Only your first attempt counts.
daily-first-counts-late = Only your first attempt counts, and a past deal doesn’t add to your streak.
daily-deal = Deal the cards
daily-carry-on = Carry on
daily-again = Play it again, for practice

## The result.

daily-resigned = You resigned
daily-won = { $points ->
    [one] You beat { $name } by { $points } point
   *[other] You beat { $name } by { $points } points
  }
daily-lost = { $points ->
    [one] { $name } beat you by { $points } point
   *[other] { $name } beat you by { $points } points
  }
daily-tied = You tied with { $name }
daily-both-played = Rex, our master computer, played the same cards as you, also against { $name }.
# These two stand under a score, such as +50.
daily-your-score = You against { $name }
daily-rexs-score = Rex against { $name }
daily-minus = A minus means that { $name } finished ahead by that many points.
daily-above-rex = <b>You did better than Rex!</b>
daily-as-rex = <b>You did as well as Rex!</b>
daily-unfinished = { $played ->
    [0] You finished no round. Rex’s score is for all three.
    [one] You finished { $played } round. Rex’s score is for all three.
   *[other] You finished { $played } rounds. Rex’s score is for all three.
  }

## Sharing the result.

daily-share = Share your result
daily-share-how = It gives away no card. Each square is a round: green if you played it well, then yellow, then red.
daily-share-field = Your result
daily-share-copy = Copy
daily-share-by-hand = It is selected: copy it from there.
# These two are lines of the text that a player sends to a friend. “ginrummy” is the site’s name.
daily-share-title = ginrummy daily deal, { $date }
daily-share-scores = Against { $name }: me { SIGNED($own) }, the master computer { SIGNED($best) }

## Each round, beside Rex’s.

daily-move-by-move = Move by move
daily-round = Round { $number }
daily-you-won-round = { $kind ->
    [knock] You knocked: { SIGNED($points) }
    [undercut] You undercut: { SIGNED($points) }
    [gin] You went gin: { SIGNED($points) }
    [big_gin] You went big gin: { SIGNED($points) }
   *[other] Your round had no winner
  }
daily-you-lost-round = { $kind ->
    [undercut] You got undercut: { SIGNED($points) }
    [gin] You lost to gin: { SIGNED($points) }
    [big_gin] You lost to big gin: { SIGNED($points) }
   *[knock] You lost to a knock: { SIGNED($points) }
  }
daily-rex-won-round = { $kind ->
    [knock] Rex knocked: { SIGNED($points) }
    [undercut] Rex undercut: { SIGNED($points) }
    [gin] Rex went gin: { SIGNED($points) }
    [big_gin] Rex went big gin: { SIGNED($points) }
   *[other] Rex’s round had no winner
  }
daily-rex-lost-round = { $kind ->
    [undercut] Rex got undercut: { SIGNED($points) }
    [gin] Rex lost to gin: { SIGNED($points) }
    [big_gin] Rex lost to big gin: { SIGNED($points) }
   *[knock] Rex lost to a knock: { SIGNED($points) }
  }
daily-agreed = { $moves ->
    [0] You had no move to choose
    [one] Rex agrees with { $agreed } of { $moves } move
   *[other] Rex agrees with { $agreed } of { $moves } moves
  }
# These three head the columns of a table of the moves on which they differ.
daily-your-move = Your move
daily-rexs-move = Rex’s choice
daily-points-lost = <points-lost>Points lost</points-lost>
daily-see-why = See why
daily-send-cards = Send these cards

## The calendar. $day is such as “3 March”.

daily-past-deals = Past deals
daily-month-before = The month before
daily-month-after = The month after
daily-day-unplayed = { $day }: not played
daily-day-resigned = { $day }: you resigned
daily-day-played = { $day }: { SIGNED($points) }
daily-streak-how = Your streak counts the days in a row on which you played that day’s deal. One missed day is forgiven.

## One round’s cards, sent by a friend.

daily-sent-title = A friend sent you these cards
daily-sent-lead = Can you do better with them?
daily-sent-round = One round, from their seat
daily-sent-against = Against { $name }, a computer. Your friend’s score shows once you have yours.
daily-sent-scores = You start at { $own } to { $theirs }, in a game to { $target }
daily-sent-play = Play these cards
daily-sent-person = Your friend played a person, so the same moves may get different replies.
daily-sent-version = Your friend played another version of this computer, so the same moves may get different replies.
daily-sent-cannot-open = Can’t open these cards
daily-sent-damaged = This link is damaged or cut short. Ask your friend to send all of it again.
daily-sent-newer = A newer ginrummy made this link. Please update.
daily-sent-not-over = You can send only your own rounds, once they are over.
daily-sent-not-yours = The computer played that round for you, so it isn’t yours to send.
