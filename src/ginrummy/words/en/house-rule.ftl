### Choosing the rules of a game.

house-rule-options = Options
# Follows a row of labels, such as "Standard rules · To 100".
house-rule-change = Change
house-rule-rules = Rules
house-rule-length = Length of the game
house-rule-one-round = One round
# The score that wins the game.
house-rule-to = To { $target }
house-rule-short = Short, to { $target }
house-rule-all = House rules
house-rule-all-changed = { $count ->
   *[other] House rules ({ $count } changed)
  }
house-rule-undo = Undo my changes
house-rule-range = Enter a whole number from { $least } to { $most }.

house-rule-play = The play
house-rule-play-note = How the <upcard>upcard</upcard>, <knock>knocking</knock> and the <pile>pile</pile> work.
house-rule-knock-limit = Knock limit, or 0 for gin only
house-rule-oklahoma = The upcard sets the knock limit
house-rule-ace-limit = An ace upcard allows a knock with 1
house-rule-eleven-cards = Whoever did not deal gets eleven cards, and discards first
house-rule-fiftieth-card = When the stock is down to two cards, the last discard may be taken to knock
house-rule-open-pile = Players may look through the pile
house-rule-dealer = Who deals next
house-rule-dealer-alternate = In turn
house-rule-dealer-winner = The winner
house-rule-dealer-loser = The loser

house-rule-round = Scoring a round
house-rule-round-note =
  What <gin>gin</gin>, <big-gin>big gin</big-gin> and an <undercut>undercut</undercut> are worth.
house-rule-gin-bonus = Gin bonus
house-rule-undercut-bonus = Undercut bonus
house-rule-equal-undercuts = Equal deadwood is an undercut
house-rule-big-gin = Big gin is allowed
house-rule-big-gin-bonus = Big gin bonus
house-rule-spade-doubles = A spade upcard doubles the round

house-rule-end = The end of the game
house-rule-end-note = Some players add <box>boxes</box>, or more for a <shutout>shutout</shutout>.
# Before a field for the score that wins.
house-rule-target = Play to
house-rule-game-bonus = Game bonus, for the winner
house-rule-box = A box, for each round won
house-rule-gin-boxes = Extra boxes for gin
house-rule-undercut-boxes = Extra boxes for an undercut
house-rule-shutout = A shutout counts double
house-rule-shutout-scope = What a shutout doubles
house-rule-shutout-bonus = The bonus
house-rule-shutout-points = The points
house-rule-shutout-both = Both
house-rule-shutout-everything = Everything, boxes too
house-rule-hollywood = Score three games at once
house-rule-plays-out = Finish all three, and the greater total wins
