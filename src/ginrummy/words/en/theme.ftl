### What a decision turns on. Each heads a group of puzzles, and names a weak spot.

theme-pile = Pile or stock
theme-outs = Helpful cards
theme-dead-cards = Dead cards
theme-safety = Safe discards
theme-reading = Reading your opponent
theme-high-cards = High cards
theme-knocking = Knock or play on
theme-endgame = The end of the round
theme-score = Playing to the score

## The mistake that each theme is about, as a label. Only the terminal and the library show these.

theme-pile-habit = Misjudging the card on the pile
theme-outs-habit = Discarding cards that could meld
theme-dead-cards-habit = Waiting for cards that are gone
theme-safety-habit = Discarding risky cards
theme-reading-habit = Missing what the opponent collects
theme-high-cards-habit = Holding high cards too long
theme-knocking-habit = Knocking at the wrong time
theme-endgame-habit = Going wrong at the end of a round
theme-score-habit = Forgetting the score
