### Stakes. An amount is a bare number, in whatever the players count in.

stakes-switch = Play for stakes
stakes-switch-note = We work out who owes whom.
stakes-point = For each point
stakes-game = For each game
stakes-not-an-amount = Write just a number, such as 2 or { DECIMAL($example, digits: 2) }.
# $typed is such as “1,000”, and $whole is then “1000”.
stakes-ambiguous = “{ $typed }” can be read in two ways. Write { $whole }, or a number with at most two decimals.
stakes-too-fine = Use at most two decimals.
stakes-too-large = The most is { $most }.
stakes-owes = <b>{ $payer }</b> owes <b>{ $payee }</b> { $amount }.
stakes-square = Nobody owes anything.
stakes-no-money = We move no money: settle up between yourselves.
