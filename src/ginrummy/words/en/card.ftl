### Ways to name a card. `CARD($card, form: "spoken")` gives `card-spoken`, with the card's $rank
### and $suit, and the $card as it is drawn. A language adds the forms that its grammar needs.

# For screen readers.
card-spoken = { $rank ->
    [A] ace
    [T] 10
    [J] jack
    [Q] queen
    [K] king
   *[other] { $rank }
  } of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
  }
