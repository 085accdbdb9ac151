### Rules that cannot be used. Options are named as a link or a game file writes them, such as knock_limit.

option-not-a-switch = { $option } must be true or false.
option-out-of-range = { $option } must be a whole number from { $low } to { $high }.
option-not-a-choice = { $option } must be one of: { LIST($choices, join: "comma") }.
option-unknown-rules = There are no “{ $text }” rules. Try: { LIST($known, join: "comma") }.
option-unknown = “{ $text }” is not an option. Try: { LIST($known, join: "comma") }.
option-twice = “{ $text }” is given twice in the rules.
option-conflict = { $one } conflicts with { $other }.
option-hollywood-is-longer =
  { option-conflict } <hollywood>Hollywood</hollywood> scoring needs more than a single round.
option-only-one-game = { option-conflict } There is only one game to finish.
option-no-upcard = { option-conflict } Only <oklahoma>Oklahoma</oklahoma> turns a card up in that deal.
option-nothing-doubled = { option-conflict } A <shutout>shutout</shutout> would double nothing.
option-worthless-boxes = { option-conflict } The extra <box>boxes</box> would be worth nothing.
option-unknown-format = There is no “{ $text }” format. Try: { LIST($known, join: "comma") }.
option-player-count = That format is not for { $count ->
    [one] { $count } player
   *[other] { $count } players
  }, but for { LIST($allowed, join: "or") }.
option-cutthroat-hollywood =
  <cutthroat>Cutthroat</cutthroat> can’t use <hollywood>Hollywood</hollywood> scoring: each player might win a
  game.
option-character-not-bot = Here { $character } is called “{ $bot }”.
option-unknown-computer =
  There is no computer player called “{ $text }”. Try: { LIST($known, join: "comma") }.
