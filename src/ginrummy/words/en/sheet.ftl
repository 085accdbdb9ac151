### A game's score: the bar above the table, and the sheet that it opens.

sheet-title = Score sheet
# Read out before the scores on the bar.
sheet-opens = Score sheet:
sheet-us = Us
sheet-them = Them
sheet-resigned = resigned

## Small labels on the bar, in a row. Four may share a phone's width.

sheet-daily = Daily deal
sheet-practice = Practice
sheet-round-of = Round { $round } of { $rounds }
sheet-one-round = One round
# The round is played as if this were the score.
sheet-one-round-at = One round, at { $ours }–{ $theirs }
sheet-game = Game { $game }
# $won is a score in games, such as 1–0.
sheet-game-standing = Game { $game } ({ $won })
# The score that wins the game.
sheet-target = To { $target }
sheet-knock-at = Knock up to { $limit }
# $cards is the upcard that set the limit.
sheet-knock-at-by = Knock up to { $limit } ({ CARDS($cards) })
sheet-gin-only = Gin only
sheet-gin-only-by = Gin only ({ CARDS($cards) })
sheet-doubled = Doubled
sheet-totals = Totals
sheet-games-won = Games won

## The sheet.

sheet-round = Round
# A round's number, and how it ended. [net] and [level] are a partnership's rounds, with all tables added up.
sheet-line = { $kind ->
    [knock] { $round }. Knock
    [undercut] { $round }. Undercut
    [gin] { $round }. Gin
    [big_gin] { $round }. Big gin
    [net] { $round }. All tables
    [level] { $round }. Tie
   *[draw] { $round }. No winner
  }
sheet-game-won-by-you = Game { $game }: won by you
sheet-game-won-by-us = Game { $game }: won by your side
sheet-game-won-by = Game { $game }: won by { LIST($names) }
sheet-score = Score
sheet-game-bonus = Game bonus
sheet-shutout = <shutout>Shutout</shutout>
sheet-box-bonus = For rounds won
sheet-with-bonuses = With bonuses
sheet-is-practice = This is a practice game, because a move was taken back.
sheet-standings = Standings
# Headings for a player's games.
sheet-played = Played
sheet-won = Won
sheet-points = Points

## One table's result in a partnership's round. $name is on the side shown first, and is the player if $you is [yes].

sheet-beat = { $you ->
    [yes] You beat { $other }
   *[no] { $name } beat { $other }
  }
sheet-lost-to = { $you ->
    [yes] You lost to { $other }
   *[no] { $name } lost to { $other }
  }
sheet-no-winner = { $you ->
    [yes] You and { $other }: no winner
   *[no] { $name } and { $other }: no winner
  }

## The player's highest-scoring round, when the game is over.

sheet-best = { $points ->
    [one] { $kind ->
        [big_gin] Your best: big gin in round { $round }, for { $points } point.
        [gin] Your best: gin in round { $round }, for { $points } point.
        [undercut] Your best: an undercut in round { $round }, for { $points } point.
       *[knock] Your best: a knock in round { $round }, for { $points } point.
      }
   *[other] { $kind ->
        [big_gin] Your best: big gin in round { $round }, for { $points } points.
        [gin] Your best: gin in round { $round }, for { $points } points.
        [undercut] Your best: an undercut in round { $round }, for { $points } points.
       *[knock] Your best: a knock in round { $round }, for { $points } points.
      }
  }
sheet-side-best = { $points ->
    [one] Your side’s best: round { $round }, for { $points } point.
   *[other] Your side’s best: round { $round }, for { $points } points.
  }
