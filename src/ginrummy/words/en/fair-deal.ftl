### Checking that nobody chose the cards.

fair-deal-title = Was the deal fair?
fair-deal-how = Before each deal, the site picks a secret number and publishes its <fingerprint>fingerprint</fingerprint>.
  Then every player’s browser adds a number of its own. Together they fix the shuffle, so nobody can choose the cards:
  not the players, and not us.
fair-deal-ahead = In a slow game, both steps are taken a few rounds ahead, so that no deal has to wait for you.
fair-deal-which = Which round
fair-deal-round = Round { $number }
# In a round robin, games overlap, so their deals are numbered together.
fair-deal-round-between = { $overlap ->
    [yes] Deal { $number }: { LIST($players) }
   *[no] Round { $number }: { LIST($players) }
  }
fair-deal-in-play = { $round } (in play)
fair-deal-not-yet = When this round ends, the numbers are revealed and checked here.
fair-deal-fair = This deal was fair
fair-deal-adds-up = This deal adds up
fair-deal-without-yours = This deal adds up, but without your number
fair-deal-fails = This deal fails the check
fair-deal-claim-fingerprint = The site’s number matches the fingerprint that it published before the deal.
fair-deal-claim-later-fingerprint = The site’s number matches its fingerprint.
fair-deal-claim-deck = Shuffling with all the numbers gives the deck that was dealt.
fair-deal-claim-own = This browser’s own number was used.
fair-deal-claim-cards = The cards that this browser saw you get came from that deck in order.
fair-deal-untrue = Not true: { $claim }
fair-deal-left-out = This browser’s number was not used. That is expected only if your other device answered first, or the
  computer was playing for you.
fair-deal-other-device = Your number for this deal came from another device or browser. Only that one can make the whole check.
fair-deal-no-note = This browser has no note of this deal, so it can only check the site’s account of it.
fair-deal-numbers = The numbers and the deck
fair-deal-fingerprint = The fingerprint
fair-deal-sha = Fingerprint (SHA-256)
fair-deal-number = { $whose ->
    [site] The site’s number
    [own] Your number
   *[other] A player’s number
  }
fair-deal-first-hand = { $eleven ->
    [yes] The non-dealer’s hand: cards 1 to 10, and 21
   *[no] The non-dealer’s hand: cards 1 to 10
  }
fair-deal-dealers-hand = The dealer’s hand: cards 11 to 20
fair-deal-upcard = { $eleven ->
    [yes] Turned up to set the limit: card 22
   *[no] The upcard: card 21
  }
fair-deal-stock = The stock, from the top
