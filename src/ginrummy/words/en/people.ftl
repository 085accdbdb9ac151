### The people whom a player has played: the record against each, challenges and blocks.

people-barred =
  Whoever runs this site has barred you from playing with other people. You can still learn, and play the computer.
people-not-met = That person is not at any table of yours. They may have left this site.

## Challenges that are refused

people-already-waiting = A challenge is already waiting between you.
people-unblock-first = You have blocked { $name }. To play them again, unblock them under Friends.
people-not-accepted = { $name } has not accepted yet, so the computer cannot play for them.
people-most-sent = { $most ->
    [one] You have { $most } challenge waiting for an answer. Withdraw it first.
   *[other] You have { $most } challenges waiting for an answer. Withdraw one first.
  }
people-most-in-a-day = { $most ->
    [one] You have sent { $most } challenge in a day that was not accepted. Try again tomorrow.
   *[other] You have sent { $most } challenges in a day that were not accepted. Try again tomorrow.
  }
people-most-to-one = { $most ->
    [one] You have challenged { $name } { $most } time in a day. Try again tomorrow.
   *[other] You have challenged { $name } { $most } times in a day. Try again tomorrow.
  }
people-most-received = { $name } has too many games waiting to take a challenge now. Try again later.
people-most-blocked = { $most ->
    [one] You can block at most { $most } person. Unblock them first.
   *[other] You can block at most { $most } people. Unblock somebody first.
  }

## The list, under Friends

people-title = People you have played
people-somebody-new = Somebody new
# Games.
people-won-lost = You won { $won } and lost { $lost }
people-no-result = No result yet
people-partner = Your partner
people-challenge-sent = You sent a challenge
people-challenges-you = Challenges you
people-play-computer = Play the computer

## One person. Each figure is given for the player and for them.

people-games-won = Games won
people-points = Points
people-gins = Gins
# Rounds that were won by knocking.
people-knocks = Knocks won
people-undercuts = Undercuts
people-only-partners = You have only played as partners.
people-play-again = Play again
people-live-game = Live game
people-slow-game = Slow game
people-challenge-means = { $days ->
    [one] { $name } gets a challenge, and has { $days } day to accept.
   *[other] { $name } gets a challenge, and has { $days } days to accept.
  }
people-see-own-challenge = See your challenge
people-see-their-challenge = See their challenge

## Blocking

people-block = Block
people-block-name = Block { $name }
people-block-title = Block { $name }?
people-block-means =
  You will get no challenge or rematch from { $name }, and never be paired with them. They will not be told.
people-block-game-goes-on = A game that you are playing with them does not end. You can unblock them under Friends.
people-unblock = Unblock
people-unblock-name = Unblock { $name }
people-blocked-count = { $count ->
    [one] You have blocked { $count } person
   *[other] You have blocked { $count } people
  }
people-blocked-title = People you blocked
