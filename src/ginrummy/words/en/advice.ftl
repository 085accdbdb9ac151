### What the coach says around its reasons. "You" is the player, and "they" is the one opponent.

## A move's name, as an instruction. It stands alone: in a list, a table or a heading.

advice-move-pass = Pass
advice-move-draw = Draw from the <stock>stock</stock>
advice-move-take = Take the { CARD($card) }
advice-move-discard = Discard the { CARD($card) }
advice-move-knock = <knock>Knock</knock>, discarding the { CARD($card) }
advice-move-knock-showing =
    <knock>Knock</knock>, discarding the { CARD($card) } and showing { LIST($melds, join: "comma") }
# One of those melds.
advice-meld = { CARDS($cards) }
advice-move-gin = Go <gin>gin</gin>, discarding the { CARD($card) }
advice-move-big-gin = Go <big-gin>big gin</big-gin>
advice-move-lay-off = <lay-off>Lay off</lay-off> the { CARD($card) }
advice-move-lay-off-on = { $run ->
    [yes] <lay-off>Lay off</lay-off> the { CARD($card) } on the <run>run</run> { CARDS($meld) }
   *[no] <lay-off>Lay off</lay-off> the { CARD($card) } on the <set>set</set> { CARDS($meld) }
  }
advice-move-lay-off-nothing = <lay-off>Lay off</lay-off> nothing
advice-move-done = Finish <lay-off>laying off</lay-off>
# In place of a move that a damaged backup has garbled.
advice-move-unknown = Not known

## A move as a clause, within a sentence that compares two.

advice-if-you = { $move ->
    [pass] if you pass
    [take] if you take from the <pile>pile</pile>
    [biggin] if you go <big-gin>big gin</big-gin>
    [done] if you stop <lay-off>laying off</lay-off>
   *[draw] if you draw from the <stock>stock</stock>
  }
advice-if-you-play = { $move ->
    [knock] if you <knock>knock</knock> and discard the { CARD($card) }
    [layoff] if you <lay-off>lay off</lay-off> the { CARD($card) }
   *[discard] if you discard the { CARD($card) }
  }
advice-if-you-show = if you <knock>knock</knock> showing { LIST($melds, join: "comma") }

## A hint is its opening, one or two reasons, and perhaps another move that is about as good.

# A move's name, as a sentence.
advice-do = { $move }.
advice-regroup = Discard the { CARD($card) }, and <meld>meld</meld> { CARDS($meld) } instead.
advice-play-on = Discard the { CARD($card) }, and don’t <knock>knock</knock> yet.
# The advice breaks a rule from the lessons. The reason follows. $risk is a figure.
advice-exception = { $maxim ->
    [take_only_to_meld] As a rule, take only what <meld>melds</meld>, but this is an exception.
    [take_what_melds] As a rule, take a card that <meld>melds</meld>, but this is an exception.
    [keep_your_melds] As a rule, keep your <meld>melds</meld> whole, but this is an exception.
    [hold_what_they_collect] As a rule, hold back cards near one that they took, but this one is worth its risk of { $risk }.
    [let_high_pairs_go] As a rule, let a high pair go this late, but this is an exception.
   *[knock_early] As a rule, <knock>knock</knock> early when <gin>gin</gin> is far off, but this is an exception.
  }
advice-exception-to-lesson = This position is an exception to the rule of lesson { $lesson }.
# It ends a hint.
advice-hurried = The server is busy, so this is only a quick look.
advice-card-as-good = The { CARD($card) } is about as good.
advice-taking-as-good = Taking the { CARD($card) } is about as good.
advice-as-good = { $move ->
    [pass] Passing is about as good.
    [draw] Drawing from the <stock>stock</stock> is about as good.
    [knock] <knock>Knocking</knock> is about as good.
    [biggin] <big-gin>Big gin</big-gin> is about as good.
   *[discard] Playing on is about as good.
  }

## Said of a move that was tried, before reasons that do not name its card.

advice-better-kept = The { CARD($card) } is better kept.
advice-knock-too-soon = <knock>Knocking</knock> with the { CARD($card) } as your discard is too soon.
advice-not-the-best-knock = <knock>Knocking</knock> with the { CARD($card) } as your discard is not the best way.
advice-could-end-it = Discarding the { CARD($card) } passes up the chance to end the round.

## Clues. The player tried to discard $bad, and may try again, so the better card is kept secret.

advice-clue-deadwood =
    Discarding the { CARD($bad) } leaves { $more } <deadwood>deadwood</deadwood>. You can get it lower.
advice-clue-hurry = Their chance of ending the round first is { $chance }. { advice-clue-deadwood }
advice-clue-undercut =
    Discarding the { CARD($bad) } leaves { $more } <deadwood>deadwood</deadwood>. With less, you could
    <undercut>undercut</undercut> a <knock>knock</knock>.
advice-clue-near-a-meld =
    The { CARD($bad) } is worth keeping: it can <meld>meld</meld> on your next draw, with the
    { CARDS($outs, join: "or") }.
advice-clue-outs = The { CARD($bad) } is worth keeping: with it, { $listed ->
    [yes] the { CARDS($many, join: "or") }
   *[no] { COUNT($many) ->
       *[other] any of { COUNT($many) } unseen cards
      }
  } would give you a <meld>meld</meld>.
advice-clue-draws = Discarding the { CARD($bad) } leaves { COUNT($few) ->
    [0] no card
    [one] only the { CARDS($few) }
   *[other] only { COUNT($few) } cards
  } { $aim ->
    [gin] to give you <gin>gin</gin>
   *[knock] to let you <knock>knock</knock>
  } on your next draw. You can keep more chances.
advice-clue-gin-is-near = It gives up the { $bonus ->
   *[other] { $bonus }-point bonus
  } for <gin>gin</gin>. With the right discard, { COUNT($gins) ->
    [one] { COUNT($gins) } unseen card
   *[other] { COUNT($gins) } unseen cards
  } would give you that.
# $worse is a clause: "if you discard the 9♣".
advice-clue-played-out = Played out on many deals, the round goes worse { $worse }.
advice-clue-ways = The { CARD($bad) } is worth keeping: it fits { $many ->
    [one] { $many } possible <meld>meld</meld>
   *[other] { $many } possible <meld>melds</meld>
  }. You hold a card that fits fewer.
advice-clue-gone = The { CARD($bad) } is worth keeping: { $listed ->
    [yes] the { CARDS($outs, join: "or") }
   *[no] { COUNT($outs) ->
       *[other] any of { COUNT($outs) } unseen cards
      }
  } would <meld>meld</meld> it. { advice-clue-look }
advice-clue-ways-gone = The { CARD($bad) } still fits { $many ->
    [one] { $many } possible <meld>meld</meld>
   *[other] { $many } possible <meld>melds</meld>
  }. { advice-clue-look }
advice-clue-look = Which of your cards needs one that is <dead-card>dead</dead-card>?
advice-clue-risky = The chance that the { CARD($bad) } gives them { $gift ->
    [gin] <gin>gin</gin>
   *[meld] a <meld>meld</meld>
  } is { $high }. You have a safer discard.
advice-clue-they-took = They took the { CARDS($taken, join: "and") }. { advice-clue-risky }
advice-clue-they-refused = { advice-clue-risky } Think of the cards that they did not want.

## A deeper look has changed a move's grade.

advice-changed = { $was ->
    [best] A deeper look, on ten times the deals, changed this from “Best”.
    [good] A deeper look, on ten times the deals, changed this from “Good”.
    [inaccuracy] A deeper look, on ten times the deals, changed this from “Small mistake”.
    [mistake] A deeper look, on ten times the deals, changed this from “Mistake”.
   *[blunder] A deeper look, on ten times the deals, changed this from “Big mistake”.
  }
advice-changed-best = It overturned the coach’s first choice: <b>{ $move }.</b>
# $found and $expected are figures.
advice-changed-ending = { $ending ->
    [gin] After this move, you went <gin>gin</gin>
    [undercut] After this move, you <undercut>undercut</undercut> them
    [their_gin] After this move, they went <gin>gin</gin>
    [their_knock] After this move, they won by <knock>knocking</knock>
    [their_undercut] After this move, they <undercut>undercut</undercut> you
   *[knock] After this move, you won by <knock>knocking</knock>
  } { $found } of the time, not { $expected }.

## Under a hand that the opponent might hold: how often they hold one like it, and what a move would do against it.

advice-how-often = { $often ->
    [mostly] <b>Most often</b>, a hand like this
    [often] <b>Often</b>, a hand like this
    [sometimes] <b>Sometimes</b>, a hand like this
   *[rarely] <b>Rarely</b>, a hand like this
  }, with { $deadwood } deadwood
advice-discard-effect = { $effect ->
    [gin] The { CARD($card) } gives them gin.
    [meld] The { CARD($card) } melds for them.
   *[nothing] The { CARD($card) } makes no meld for them.
  }
advice-knock-effect = { $undercut ->
    [yes] A knock with { $left } deadwood is undercut.
   *[no] A knock with { $left } deadwood wins.
  }

## A chance, as a figure in a sentence. The coach never claims to be certain.

advice-chance = { $fine ->
    [yes] { PERCENT($chance, digits: 1) }
   *[no] { PERCENT($chance) }
  }
advice-chance-under = under { advice-chance }
advice-chance-over = over { advice-chance }
