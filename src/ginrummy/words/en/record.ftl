### What is wrong with a game file. Each follows a line’s number.
### A game file is in English in every language, so what stands in quotation marks stays as it is.

record-own-draw = A player’s own “draw” must name its card.
record-long-text = Text has at most { $most ->
    [one] { $most } character
   *[other] { $most } characters
  }.
record-text-too-long = “{ $text }” is over a game file’s { $most ->
    [one] { $most } character
   *[other] { $most } characters
  }.
record-how-to-start = A game starts with the line “{ $start }”.
record-outside-game = This line is outside any game. { record-how-to-start }
record-cut-off-start = The game file is cut off. { record-how-to-start }
record-no-game = There is no game here. { record-how-to-start }
record-version = This is a version { $found } game file, and we read version { $known }.
record-no-round = The game has no round.
record-most-rounds = A game has at most { $most ->
    [one] { $most } round
   *[other] { $most } rounds
  }.
record-cut-off = The game that starts on line { $line } is cut off: it has no “end” line.
record-heading-twice = The heading already has this “{ $key }” line.
record-player-number = Players go from “player 1” to “player { $most }”.
record-start-shape = Write the starting score as “start: 12 to 40”.
record-belongs-in-round = This belongs in a round. Put “round 1: dealer 2” or the like first.
record-not-a-heading = “{ $text }” is neither “name: value” nor a # comment.
# A tag is a line of the writer’s own, such as “event: Club night”.
record-most-tags = A heading has at most { $most ->
    [one] { $most } tag
   *[other] { $most } tags
  }.
record-needs-rules = The heading needs a line such as “rules: standard”.
record-needs-player = The heading needs a line such as “player { $player }: Ann”.
record-needs-format = A game for more than two needs a line such as “format: cutthroat”.
record-start-scores = A starting score is for two players, both below { $target }.
record-round-order = Round { $due } comes next, not round { $found }.
record-round-shape = Write this line as “round { $round }: players 1 2, dealer 2”.
record-dealer-seated = The dealer is player { $first } or { $second }.
record-dealer-due = Under these rules player { $player } deals this round.
record-game-over = The game is over.
record-earlier-round = An earlier round must end first.
record-pair = “players { $first } { $second }”
record-pair-due = The next round is for { LIST($pairs, join: "or") }.
record-most-moves = A round has at most { $most ->
    [one] { $most } move
   *[other] { $most } moves
  }.
record-line-twice = This round already has its “{ $key }” line.
record-not-a-turn =
  “{ $text }” is neither a turn, such as “1: draw 4C, discard KD”, nor one of: { LIST($keys, join: "comma") }.
record-round-not-over = Round { $round } is not over: player { $player } is to move.
record-only-if-unknown = This line is for a round in which that hand is “unknown”.
record-name-draw = Name the card drawn, or list it on the “stock” line.
record-both-unknown = One of the hands must be known.
record-not-if-unknown = A round with an unknown hand does not take this line.
record-no-upcard = An eleven-card deal has no <upcard>upcard</upcard>. Add it to the first hand.
record-needs-line = This round has no “{ $key }” line.
record-needs-hand = { record-needs-line } If nobody saw it, write “unknown”.
record-wrong-result = The moves give “{ $truth }”, not “{ $text }”.
record-out-of-turn = It is player { $due }’s turn, not player { $found }’s.
record-gin-or-big-gin = All eleven cards are in <meld>melds</meld>. Write “big gin”, or name the discard.
record-top-of-stock =
  The top card of the <stock>stock</stock> is the { CARD($card) }, not the { CARD($named) }.
record-top-of-pile = The top card of the <pile>pile</pile> is the { CARD($card) }, not the { CARD($named) }.
record-card-count = “{ $key }” has { $count ->
    [one] { $count } card
   *[other] { $count } cards
  }, but needs { $needed }.
record-knock-too-soon = A <knock>knock</knock> ends a turn, so draw or take a card first.
record-card-elsewhere = Player { $player } can’t hold the { CARD($card) }: it is elsewhere.
record-shown = These cards do not fit the moves: the { CARD($card) } was elsewhere.
record-shown-or-taken =
  These cards do not fit the moves: the { CARD($card) } was elsewhere, or they no longer held the
  { CARDS($took) }.
record-shown-discard = The { CARD($card) } was their discard, so is not shown.
record-state-result = A knock ends the round, so state its result.
record-needs-score =
  The score needs a line “shown { $player }:” with their last ten cards, or one such as
  “result: knock, 1 scores 17”.
record-other-winner = That ending would score for player { $player }.
record-impossible-result = That knock could not have had this result, under these rules.
record-size = A game file holds from 1 to { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
  } of a game, and at most { $tags ->
    [one] { $tags } tag
   *[other] { $tags } tags
  }.
