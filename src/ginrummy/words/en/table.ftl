### The card table, which games, lessons and puzzles share. Its buttons and labels have little room.

## What was done. $who is [you], [opponent] for one whose name is not known, or [name] for $name.

table-passed = { $who ->
    [you] You passed up { CARD($card) }.
    [opponent] Your opponent passed up { CARD($card) }.
   *[name] { $name } passed up { CARD($card) }.
  }
table-took = { $who ->
    [you] You took { CARD($card) }.
    [opponent] Your opponent took { CARD($card) }.
   *[name] { $name } took { CARD($card) }.
  }
table-drew = { $who ->
    [you] You drew { CARD($card) }.
    [opponent] Your opponent drew { CARD($card) }.
   *[name] { $name } drew { CARD($card) }.
  }
table-drew-unseen = { $who ->
    [you] You drew a card.
    [opponent] Your opponent drew a card.
   *[name] { $name } drew a card.
  }
table-discarded = { $who ->
    [you] You discarded { CARD($card) }.
    [opponent] Your opponent discarded { CARD($card) }.
   *[name] { $name } discarded { CARD($card) }.
  }
table-took-and-discarded = { $who ->
    [you] You took { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent took { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } took { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-and-discarded = { $who ->
    [you] You drew { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent drew { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } drew { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-unseen-and-discarded = { $who ->
    [you] You drew a card and discarded { CARD($discard) }.
    [opponent] Your opponent drew a card and discarded { CARD($discard) }.
   *[name] { $name } drew a card and discarded { CARD($discard) }.
  }
table-knocked = { $who ->
    [you] You knocked.
    [opponent] Your opponent knocked.
   *[name] { $name } knocked.
  }

## The same, as a short caption under the other player's name.

table-last-passed = Passed up { CARD($card) }
table-last-took = Took { CARD($card) }
table-last-drew = Drew { CARD($card) }
table-last-drew-unseen = Drew a card
table-last-discarded = Discarded { CARD($card) }
table-last-took-and-discarded = Took { CARD($card) }, discarded { CARD($discard) }
table-last-drew-and-discarded = Drew { CARD($card) }, discarded { CARD($discard) }
table-last-drew-unseen-and-discarded = Drew, discarded { CARD($discard) }

## How a round ended. $who is as above.

# A heading.
table-knocked-and-won = { $who ->
    [you] You knocked and won
    [opponent] Your opponent knocked and won
   *[name] { $name } knocked and won
  }
table-went-gin = { $who ->
    [you] You went gin!
    [opponent] Your opponent went gin!
   *[name] { $name } went gin!
  }
table-went-big-gin = { $who ->
    [you] You went big gin!
    [opponent] Your opponent went big gin!
   *[name] { $name } went big gin!
  }
table-you-undercut = You undercut them!
table-undercut-you = { $who ->
    [opponent] Your opponent undercut you!
   *[name] { $name } undercut you!
  }
table-undercut-other = { $name } undercut { $loser }!
table-scores = { $who ->
    [you] { $points ->
        [one] You score { $points } point.
       *[other] You score { $points } points.
      }
    [opponent] { $points ->
        [one] Your opponent scores { $points } point.
       *[other] Your opponent scores { $points } points.
      }
   *[name] { $points ->
        [one] { $name } scores { $points } point.
       *[other] { $name } scores { $points } points.
      }
  }
# Over the melds that cards are laid off on.
table-knocked-with = { $who ->
    [you] You knocked with <b>{ $deadwood }</b>
    [opponent] Your opponent knocked with <b>{ $deadwood }</b>
   *[name] { $name } knocked with <b>{ $deadwood }</b>
  }
table-stock-ran-out = <b>No winner.</b> The <stock>stock</stock> is down to two cards, so nobody scores.
table-nobody-drew = <b>No winner.</b> Nobody drew from the <stock>stock</stock>, so nobody scores.

## Stamped across the table as a round ends.

table-call-knock = Knock!
table-call-gin = Gin!
table-call-big-gin = Big gin!
table-call-undercut = Undercut!

## The sum that gives a round's score. Each label stands under its figure.

table-points = { $points ->
    [one] point
   *[other] points
  }
table-your-deadwood = your deadwood
table-their-deadwood = their deadwood
table-named-deadwood = { $name }’s deadwood
table-gin-bonus = <gin>gin bonus</gin>
table-big-gin-bonus = <big-gin>big gin bonus</big-gin>
table-undercut-bonus = <undercut>undercut bonus</undercut>
# A figure: everything before it is multiplied.
table-all-times = all × { $times }
table-spade-upcard = spade upcard
table-laid-off = { $count ->
   *[other] { $count } laid off
  }

## What to do next: a line or two above the hand.

table-is-playing = { $who ->
    [opponent] Your opponent is playing…
   *[name] { $name } is playing…
  }
table-is-laying-off = { $who ->
    [opponent] Your opponent is <lay-off>laying off</lay-off>…
   *[name] { $name } is <lay-off>laying off</lay-off>…
  }
table-last-chance =
    <b>The last chance.</b> Take the { CARD($top) } and <knock>knock</knock>, or pass, and nobody scores.
table-no-last-chance = The { CARD($top) } would not let you <knock>knock</knock>. <b>Pass</b>, and nobody scores.
table-take-or-pass = <b>Take the <upcard>upcard</upcard></b>, { CARD($top) }, or pass.
table-choose-lay-off = <b>Choose a card to <lay-off>lay off</lay-off></b>, then a <meld>meld</meld> for it.
table-nothing-to-lay-off = Nothing more helps. <b>Press Done.</b>
table-draw-or-take = <b>Your turn.</b> Draw, or take the { CARD($top) }.
table-draws-left = { $draws ->
    [one] Only { $draws } draw left!
   *[other] Only { $draws } draws left!
  }
table-both-passed = You both passed. <b>Draw from the <stock>stock</stock>.</b>
table-have-big-gin = All eleven cards <meld>meld</meld>. <b>You have <big-gin>big gin</big-gin>!</b>
table-have-gin = <b>You have <gin>gin</gin>!</b> Press Gin to end the round.
table-must-knock = You took the last discard, so <b><knock>knock</knock> now.</b>
table-can-knock = <b>You can <knock>knock</knock></b> with { $deadwood }, or <discard>discard</discard> and play on.
table-dealt-eleven = You were dealt eleven.
table-choose-discard = <b>Choose a card to <discard>discard</discard>.</b>
table-last-turn = This is the last turn!

## Why a button did nothing.

table-choose-first = First choose a card from your hand.
table-fits-two = The { CARD($card) } fits two <meld>melds</meld>. Choose one of them.
table-nothing-to-undo = You have not <lay-off>laid off</lay-off> any card yet.
table-already-ended = This round has already ended.
table-gin-only = Only <gin>gin</gin> can end this round.
table-knock-on-your-turn = You can only <knock>knock</knock> on your own turn.
table-gin-on-your-turn = You can only go <gin>gin</gin> on your own turn.
table-draw-before-knock = Draw or take a card first. You <knock>knock</knock> as you discard.
table-draw-before-gin = Draw or take a card first. You go <gin>gin</gin> as you discard.
table-too-much-to-knock =
    To <knock>knock</knock> you need <deadwood>deadwood</deadwood> of { $limit } or less. Your best discard
    leaves { $least }.
table-too-much-for-gin =
    To go <gin>gin</gin> you need no <deadwood>deadwood</deadwood>. Your best discard leaves { $least }.

## The main buttons. Up to three share a phone's width.

table-draw = Draw
table-pass = Pass
table-take = Take
table-take-card = Take { CARD($card) }
table-discard = Discard
table-discard-card = Discard { CARD($card) }
table-lay-off = Lay off
table-lay-off-card = Lay off { CARD($card) }
table-done = Done
table-undo = Undo
table-knock = Knock
table-gin = Gin
table-big-gin = Big gin

## Labels on the table.

table-deadwood = Deadwood
table-stock = Stock <b>{ $count }</b>
table-pile = Pile
table-your-hand = Your hand
table-opponent = Opponent
table-set = set
table-run = run
# On the card that was just drawn. A few letters at most.
table-new = new
table-see-pile = See pile
table-pile-title = The pile
table-pile-note = The face-up discards, newest first. Only the top one can be taken.
table-sort = Sort
table-sort-title = Sort your hand
table-sort-melds = By melds
table-sort-suit = By suit
table-sort-rank = By rank
table-sort-note = Or drag the cards into any order you like.

## For screen readers.

table-dealt = The cards are dealt.
table-deadwood-is = Your deadwood is { $deadwood }.
table-deadwood-after = Deadwood { $deadwood }, or { $after } after the { CARD($card, form: "spoken") }
table-stock-spoken = { $count ->
    [one] Stock, { $count } card
   *[other] Stock, { $count } cards
  }
table-pile-spoken = Pile, { CARD($top, form: "spoken") } on top
table-pile-empty = Pile, empty
table-hidden-cards = { $count ->
    [one] { $count } hidden card
   *[other] { $count } hidden cards
  }
table-lay-off-on = Lay off on { CARDS($meld, form: "spoken", join: "comma") }
# These three are listed after a card's name.
table-in-set = in a set
table-in-run = in a run
table-just-drawn = new

## Before a round is ended, or gin is passed up.

table-knock-title = Knock with { $deadwood } deadwood?
table-go-gin-title = Go gin?
table-knock-shows = You discard the { CARD($card) } face down, and show:
table-knock-risk =
    You win if your opponent is left with more <deadwood>deadwood</deadwood> than you. If they have less,
    or usually the same, they <undercut>undercut</undercut> you and earn a bonus.
table-other-knocks = Other ways to knock
table-choose-knock = Choose what to discard and show
table-knock-way = Discard { CARD($card) }, leaving { $deadwood }
table-knock-with = Knock with { $deadwood }
table-go-gin = Go gin
table-go-big-gin = Go big gin
table-gin-title = You have gin!
table-big-gin-title = You have big gin!
table-gin-is-better = <b>You have <gin>gin</gin>.</b> It wins this round for certain, with a bonus.
table-big-gin-is-better = <b>You have <big-gin>big gin</big-gin>.</b> It wins this round, with a bonus.
table-gin-or-discard =
    <gin>Gin</gin> wins this round now, with a bonus. If you only discard the { CARD($card) }, the round goes on.
table-big-gin-or-discard =
    <big-gin>Big gin</big-gin> wins this round now, with a bonus. If you discard the { CARD($card) },
    the round goes on.
table-discard-anyway = Discard anyway
