### Cards sent by link answer back. Where there is a $named, the other person may have given no name.

## Sending

answers-lead = Your friend plays this round from your seat, against the computer. Their result will show on your home page.
answers-so-far = Played so far

## The friend, before playing. $name is the sender's.

answers-sent-by = { $name } sent you these cards
answers-will-see = { $named ->
    [yes] { $name } will see your result, and how you played.
   *[no] Your friend will see your result, and how you played.
  } Only your first try counts.
answers-carry-on = Carry on
answers-tried = { $named ->
    [yes] You have played these cards before, so this try is just for you. { $name } won’t see it.
   *[no] You have played these cards before, so this try is just for you. Your friend won’t see it.
  }
answers-full = { $named ->
    [yes] So many people have played these cards that { $name } won’t see your result.
   *[no] So many people have played these cards that your friend won’t see your result.
  }
answers-own-title = You sent these cards
answers-own-lead = You can play them again, just for practice.
answers-own-round = One round, from your seat
# $name is a computer player's.
answers-own-against = Against { $name }, a computer.

## The friend, afterwards. $name is the sender's.

answers-told = { $named ->
    [yes] Your result has been sent to { $name }.
   *[no] Your result has been sent to your friend.
  }
answers-you-beat = You beat { $name }!
answers-tie-with = A tie with { $name }
answers-did-better = { $name } did better

## The sender. $name is the friend's.

answers-home = Cards you sent
answers-played = { $named ->
    [yes] { $name } played your cards
   *[no] A friend played your cards
  }
# A label under a score.
answers-friend = A friend
# $outcome is the sender's.
answers-outcome = { $outcome ->
    [resigned] They resigned
    [better] You did better: { SIGNED($yours) } against their { SIGNED($theirs) }
    [worse] They did better: { SIGNED($theirs) } against your { SIGNED($yours) }
   *[tie] A tie, at { SIGNED($yours) } each
  }
answers-resigned = They resigned.
answers-had-help = They had help from the coach.
answers-took-back = They took a move back.
answers-knew-cards = They may have seen these cards before.
# Heads the two scores, for somebody who is looking at a friend's table.
answers-watched = How the round went
answers-sender = Whoever sent the cards
answers-see-round = See their round
# It quotes `invitation-cards-title`.
answers-find-again = You can find this again in that game, under “Send these cards”.
