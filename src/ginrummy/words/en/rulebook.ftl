### The rules page.

rulebook-title = The rules of gin rummy
rulebook-lead = Two players, one deck. Arrange your cards before your opponent does, and be first to 100 points.
rulebook-tutorial = New to the game? <a>The tutorial</a> teaches all this by playing.
rulebook-contents = On this page
rulebook-play = Play a game

rulebook-melds = Melds and deadwood
rulebook-melds-are = A <b>meld</b> is three or more cards that belong together. No card can be in two.
rulebook-a-set = A set: one rank
rulebook-a-run = A run: one suit, in a row
rulebook-no-meld = No meld: aces are low
rulebook-deadwood-is =
    Every other card is <b>loose</b>, and the total of your loose cards is your <b>deadwood</b>. An ace counts 1,
    a jack, queen or king 10, and the others their number.
# $sum is such as "2 + 3 + 9".
rulebook-deadwood-sum = { $sum } = { $deadwood } deadwood

rulebook-deal = The deal
rulebook-deal-cards =
    A game is played in <b>rounds</b>, and each begins with a deal. Each player gets ten cards. One card, the
    <b>upcard</b>, is turned up to start the <b>pile</b>. The other 31 lie face down as the <b>stock</b>.
rulebook-deal-offer =
    The player who did not deal may take the upcard. If they pass, the dealer may. If both pass, the player who did not deal
    draws from the stock. The first dealer is chosen at random, and after that the players take turns to deal.

rulebook-turn = A turn
rulebook-turn-is =
    <b>Draw</b> the top card of the stock, or <b>take</b> the top card of the pile. Then <b>discard</b>: put one
    card face up on the pile.
rulebook-turn-back =
    You may discard a card that you just drew from the stock, but not one that you just took from the pile.

rulebook-knocking = Knocking and laying off
rulebook-knock-is =
    If your discard leaves <b>10 or less</b> deadwood, you may <b>knock</b>, which ends the round: put the discard
    face down and show your melds. You choose how to arrange them, and you never have to knock.
rulebook-lay-off-is =
    Your opponent shows their own melds, and may <b>lay off</b>: add their loose cards to your melds. One card can
    make room for the next. The knocker never lays off.
rulebook-lay-off-order = The 9 goes on the run, and then the 10
rulebook-gin-is = A knock with no deadwood is <b>gin</b>. Nothing can be laid off on it, and it cannot lose.

rulebook-scoring = Scoring
rulebook-knock = Knock
rulebook-knock-scores = The knocker has less deadwood, and scores the difference.
rulebook-undercut = Undercut
rulebook-undercut-scores = The other player has equal or less deadwood, and scores the difference + 25.
rulebook-gin = Gin
rulebook-gin-scores = The knocker has no deadwood, and scores the other’s deadwood + 25.
rulebook-big-gin = Big gin
rulebook-big-gin-scores = All eleven cards meld. The knocker scores the other’s deadwood + 31.
rulebook-no-winner = No winner
rulebook-no-winner-scores = A turn ends with two cards in the stock. Nobody scores.
rulebook-last-turn =
    Whoever draws the third-last card still finishes the turn, and may knock. A round also ends with no winner
    after twenty takes from the pile in a row. After a round with no winner, the same player deals again.

## Two rounds, scored step by step

rulebook-worked-knock = Example: a knock
rulebook-worked-undercut = Example: an undercut
rulebook-you-knock = You knock with two melds and <b>{ $deadwood }</b> deadwood.
rulebook-they-hold = Your opponent has two melds too, and <b>{ $deadwood }</b> deadwood.
rulebook-they-lay-off =
    They lay off the { CARDS($cards, join: "and") } on your melds, and are left with <b>{ $deadwood }</b>.
rulebook-you-score = { $points ->
    [one] You have less, so you score the difference: { $theirs } − { $yours } = <b>{ $points } point</b>.
   *[other] You have less, so you score the difference: { $theirs } − { $yours } = <b>{ $points } points</b>.
  }
rulebook-they-score =
    That is less than your { $yours }, so they <b>undercut</b> you. You score nothing.
    { $points ->
      [one] They score the difference and a bonus: { $yours } − { $theirs } + { $bonus } = <b>{ $points } point</b>.
     *[other] They score the difference and a bonus: { $yours } − { $theirs } + { $bonus } = <b>{ $points } points</b>.
    }

## Under the pictures of those rounds

rulebook-set = Set
rulebook-run = Run
rulebook-laid-off = Laid off

## The rest

rulebook-variants = Other ways to play
rulebook-variants-are = Choose any of these when you start a game, or change single rules to suit your house.
rulebook-glossary = Glossary
