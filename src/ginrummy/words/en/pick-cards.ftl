### Choosing cards from a picture of the whole deck.

pick-cards-none = No cards yet.
pick-cards-chosen = { CARDS($cards) }
pick-cards-done = { $count ->
    [one] Done: { $count } card
   *[other] Done: { $count } cards
  }
