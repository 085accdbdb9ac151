### The tutorial. Its cards are in lessons/data/basics.toml, and docs/lessons.md explains its facts.

lesson-basics-title = Learn gin rummy
lesson-basics-summary = The rules from the very start: melds, turns, knocking and gin.

## What to remember

lesson-basics-recap-melds =
    A <b><meld>meld</meld></b> is a <set>set</set> of one rank or a <run>run</run> in one suit: three cards or
    more. Aces are low.
lesson-basics-recap-turn =
    On your <b>turn</b>, <draw>draw</draw> from the <stock>stock</stock> or take from the <pile>pile</pile>.
    Then <discard>discard</discard> one card.
lesson-basics-recap-no-winner = { $last_cards ->
    [one] If the <b><stock>stock</stock></b> gets down to { $last_cards } card, the <round>round</round> ends
        with no winner.
   *[other] If the <b><stock>stock</stock></b> gets down to { $last_cards } cards, the <round>round</round> ends
        with no winner.
  }
lesson-basics-recap-knock =
    Your <loose>loose cards</loose> add up to your <b><deadwood>deadwood</deadwood></b>. With { $limit } or less
    after your <discard>discard</discard>, you may <b><knock>knock</knock></b>.
lesson-basics-recap-gin =
    No <deadwood>deadwood</deadwood> at all is <b><gin>gin</gin></b>, for a bonus of { $gin_bonus }.
lesson-basics-recap-undercut =
    After a <knock>knock</knock>, the other player may <b><lay-off>lay off</lay-off></b>. With equal or less
    <deadwood>deadwood</deadwood>, they <b><undercut>undercut</undercut></b> and score instead.
lesson-basics-recap-watch =
    <b>Watch the <pile>pile</pile>.</b> What your opponent takes tells you what not to
    <discard>discard</discard>.

## Step 1

lesson-basics-deal = The deal
lesson-basics-deal-hand =
    Welcome! Gin rummy is a game for two. You each get a <b>hand</b> of ten cards. Yours is at the bottom, and
    your opponent’s is face down at the top.
lesson-basics-deal-stock =
    The rest of the deck lies face down: that is the <b><stock>stock</stock></b>. One card is turned up beside
    it, to start the <b><pile>pile</pile></b>.
lesson-basics-deal-aim =
    Sort your cards into matching groups before your opponent does. Each deal is a <b><round>round</round></b>
    that wins points, and the first to <b>{ $target }</b> wins the game.

## Step 2

lesson-basics-melds = Melds and deadwood
lesson-basics-melds-set =
    A matching group is called a <b><meld>meld</meld></b>. One kind is a <b><set>set</set></b>: three or four
    cards of the same rank, like your sevens.
lesson-basics-melds-run =
    The other kind is a <b><run>run</run></b>: three or more in a row, all in one suit. Aces are always low, so
    A‑2‑3 is a run but Q‑K‑A is not.
lesson-basics-melds-loose =
    Cards in no <meld>meld</meld> are <b><loose>loose cards</loose></b>, and they count against you. An ace
    counts 1, a jack, queen or king 10, and the others their number.
lesson-basics-melds-deadwood =
    Their total is your <b><deadwood>deadwood</deadwood></b>: { $sum } = <b>{ $deadwood }</b>. It is always
    shown under your hand. The lower, the better!

## Step 3

lesson-basics-spot = Spot the meld
lesson-basics-spot-task = Your turn to try. Only one of these three groups is a <meld>meld</meld>. <b>Which one?</b>
lesson-basics-spot-answer = Choose 8♣ 9♣ 10♣: three in a row, all clubs.
lesson-basics-spot-not-hearts =
    They are all hearts, but the ace is always low. It comes before the 2, and never after the king.
lesson-basics-spot-not-mixed =
    They are in a row, but a <run>run</run> needs one suit. The 6♠ is a spade between two diamonds.
lesson-basics-spot-done =
    Yes! 8♣ 9♣ 10♣ are in a row and in one suit, so they make a <run>run</run>. From here on, the table groups
    your <meld>melds</meld> for you.

## Step 4

lesson-basics-turn = One card in, one out
lesson-basics-turn-take =
    A turn starts with one new card. You <b><draw>draw</draw></b> a hidden one from the <stock>stock</stock>, or
    <b>take</b> the top of the <pile>pile</pile>. The 3♠ fits your <run>run</run>. <b>Take it.</b>
lesson-basics-turn-take-answer = Press <b>Take 3♠</b>, below your hand.
lesson-basics-turn-not-draw =
    The <stock>stock</stock> is a gamble, but the 3♠ is sure to help: it makes your <run>run</run> longer. Take
    it from the <pile>pile</pile>.
lesson-basics-turn-discard =
    Now <b><discard>discard</discard></b>: put one card on the <pile>pile</pile>, never the one you just took.
    Your highest <loose>loose card</loose> is usually best. <b>Choose it, then press Discard.</b>
lesson-basics-turn-discard-answer = Choose the K♦, which counts 10, then press <b>Discard</b>.
lesson-basics-turn-not-nine =
    Close! That leaves { $deadwood_after } <deadwood>deadwood</deadwood>. One of your <loose>loose cards</loose>
    counts even more than the 9♥.
lesson-basics-turn-done =
    Well played. Your <deadwood>deadwood</deadwood> is down to <b>{ $deadwood }</b>. That is a whole turn: one
    card in, one card out.

## Step 5

lesson-basics-knock = Knocking
lesson-basics-knock-intro =
    Here is a later hand. You drew the 6♥. When your <discard>discard</discard> leaves <b>{ $limit } or less</b>
    <deadwood>deadwood</deadwood>, you may end the round. That is called a <b><knock>knock</knock></b>.
lesson-basics-knock-task = Without the K♣ you have only { $deadwood_after }. <b>Choose the K♣, then press Knock.</b>
lesson-basics-knock-answer = Choose the K♣ just once, press <b>Knock</b>, and confirm.
lesson-basics-knock-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and gives your opponent time to catch up. Press
    <b>Knock</b> instead.
lesson-basics-knock-lay-off =
    Both hands go face up. Your opponent may <b><lay-off>lay off</lay-off></b>: add <loose>loose cards</loose>
    to your <meld>melds</meld>. Their 7♥ fits your <run>run</run>. That leaves them { $defender_deadwood }.
lesson-basics-knock-done = { $points ->
    [one] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } point</b>.
   *[other] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } points</b>.
  }

## Step 6

lesson-basics-gin = Going gin
lesson-basics-gin-task =
    You drew the 4♣. With the right <discard>discard</discard>, you have no <deadwood>deadwood</deadwood> at
    all. That is <b><gin>gin</gin></b>, the best way to end a round. <b>Go gin!</b>
lesson-basics-gin-answer = Choose the 9♥, your only loose card, then press <b>Gin</b>.
lesson-basics-gin-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and you would miss your bonus. Press <b>Gin</b>
    instead.
lesson-basics-gin-not-ace =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. Keep your clubs together.
lesson-basics-gin-not-four =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. The 4♣ belongs in your <run>run</run>.
lesson-basics-gin-score =
    Gin! Nothing may be <lay-off>laid off</lay-off> on a <gin>gin</gin> hand, not even their 7♠ or 5♣.
    { $points ->
      [one] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } point</b>.
     *[other] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } points</b>.
    }
lesson-basics-gin-big =
    Once in a while, all eleven cards <meld>meld</meld> and you need not <discard>discard</discard> at all. That
    is <b><big-gin>big gin</big-gin></b>, and its bonus is { $big_gin_bonus }.

## Step 7

lesson-basics-defend = Laying off
lesson-basics-defend-intro =
    This time your opponent <knock>knocks</knock>, with { $knocker_deadwood }. You have { $deadwood }, but don’t
    give up! You may <b><lay-off>lay off</lay-off></b>: add your <loose>loose cards</loose> to their
    <meld>melds</meld>.
lesson-basics-defend-task =
    Choose a <loose>loose card</loose>, then the <meld>meld</meld> that it fits. One card can make room for the
    next. <b>Lay off all you can, then press Done.</b>
lesson-basics-defend-answer =
    The 4♠ and 9♠ go on the spade run. The 10♠ goes after the 9♠, or with the tens. Then press <b>Done</b>.
lesson-basics-defend-done =
    An <b><undercut>undercut</undercut></b>! If your <deadwood>deadwood</deadwood> is equal to the knocker’s or
    lower, you score instead: the difference plus { $bonus }.
    { $points ->
      [one] That is <b>{ $points } point</b>.
     *[other] That is <b>{ $points } points</b>.
    }

## Step 8

lesson-basics-watch = Reading the pile
lesson-basics-watch-intro =
    One last skill. Your opponent’s cards are hidden, but the <pile>pile</pile> gives them away. Press Next, and
    <b>watch what they take</b>.
lesson-basics-watch-took =
    They took the 8♥ and discarded the K♠. So they want eights, or hearts near the 8♥. It seems they don’t need
    kings.
lesson-basics-watch-task =
    You drew the 2♦. Your two nines count the same, but one of them could help your opponent. <b>Discard the
    safer nine.</b>
lesson-basics-watch-answer = Discard the 9♣. It can’t join the 8♥ in any meld.
lesson-basics-watch-not-heart =
    Careful! They hold the 8♥, so your 9♥ could finish a <run>run</run> like one of these:
lesson-basics-watch-done =
    Just so. The 9♣ is no use with their 8♥, and the 9♥ stays safely with you. You are thinking like a
    gin rummy player already!
