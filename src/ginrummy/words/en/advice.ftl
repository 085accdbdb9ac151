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

## A hint is its opening, one or two reasons, and perhaps another move that is about as good.

# A move's name, as a sentence.
advice-do = { $move }.
advice-regroup = Discard the { CARD($card) }, and <meld>meld</meld> { CARDS($meld) } instead.
advice-play-on = Discard the { CARD($card) }, and don’t <knock>knock</knock> yet.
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
advice-clue-ways = The { CARD($bad) } is worth keeping: it fits { $many ->
    [one] { $many } possible <meld>meld</meld>
   *[other] { $many } possible <meld>melds</meld>
  }. You hold a card that fits fewer.
advice-clue-gone =
    The { CARD($bad) } is worth keeping. Look at the <pile>pile</pile>, and at what they took: one of your cards has
    lost a way to <meld>meld</meld>.
advice-clue-risky = The chance that the { CARD($bad) } gives them { $gift ->
    [gin] <gin>gin</gin>
   *[meld] a <meld>meld</meld>
  } is { $high }. You have a safer discard.
advice-clue-they-took = They took the { CARDS($taken, join: "and") }. { advice-clue-risky }
advice-clue-they-refused = { advice-clue-risky } Think of the cards that they did not want.

## A chance, as a figure in a sentence. The coach never claims to be certain.

advice-chance = { $fine ->
    [yes] { PERCENT($chance, digits: 1) }
   *[no] { PERCENT($chance) }
  }
advice-chance-under = under { advice-chance }
advice-chance-over = over { advice-chance }
