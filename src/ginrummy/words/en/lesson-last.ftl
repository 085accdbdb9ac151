### Lesson 15. Its cards are in lessons/data/15-last-draws.toml, and docs/lessons.md explains its facts.

lesson-last-title = The last draws
lesson-last-summary = Late in a round, find the card that they cannot use, even inside your own melds.

## What to remember

lesson-last-recap-safe =
    Once the <stock>stock</stock> has <b>{ $late_stock } or fewer</b>, <discard>discard</discard> a <loose>loose
    card</loose> that can join <b>no <meld>meld</meld></b> of theirs, however low it is.
lesson-last-recap-spare =
    If you have none, and are waiting for <gin>gin</gin>, look for a safe card that a <b>long <meld>meld</meld>
    can spare</b>.
# A way to gin is an unseen card that would give the player gin at once.
lesson-last-recap-gin =
    Use the spare card only if it leaves <b>as many ways to <gin>gin</gin></b> as discarding any <loose>loose
    card</loose> would.

## Step 1

lesson-last-low = Safe, however low
lesson-last-low-intro =
    The <stock>stock</stock> is down to { $stock }, and your opponent may need just one card for <gin>gin</gin>.
    Now a safe <discard>discard</discard> matters far more than a low count.
lesson-last-low-task =
    The J♠ and the 2♦ are both loose. Press <b>See <pile>pile</pile></b>, and <b><discard>discard</discard> the
    one that can join no <meld>meld</meld> of theirs</b>.
lesson-last-low-answer = Discard the 2♦. The 2♣ and 3♦ are dead, and you hold the 2♠.
lesson-last-low-not-jack = They took the 9♠, so the J♠ may be just what they need:
lesson-last-low-not-knock =
    You still have two ways to <gin>gin</gin>, and a safe card to <discard>discard</discard>. Play on.
lesson-last-low-done =
    Yes. Earlier in a round you would keep the two. This late, <b>a safe card goes first</b>, however little it
    counts.

## Step 2

lesson-last-spare = A card to spare
lesson-last-spare-task =
    Each of your <loose>loose cards</loose> could make a <meld>meld</meld> for them. But your <run>run</run> is
    longer than it needs to be. <b>Find a safe <discard>discard</discard>.</b>
lesson-last-spare-answer = Discard the 4♠. The 2♠ and the other fours are dead.
lesson-last-spare-not-loose =
    That could join a <meld>meld</meld> of theirs. Look at the two ends of your long <run>run</run>.
lesson-last-spare-not-eight = That end is not safe, for it could make this <run>run</run>. Try the other end.
lesson-last-spare-done =
    Well found. Your <run>run</run> is still a run, and you gave them nothing.
    { $ways_to_gin ->
      [one] You still have { $ways_to_gin } way to <gin>gin</gin>.
     *[other] You still have { $ways_to_gin } ways to <gin>gin</gin>.
    }

## Step 3

lesson-last-cost = Too high a price
lesson-last-cost-task =
    The 9♣ is safe, and your <set>set</set> could spare it. The J♥ is not quite safe. <b>Count your ways to
    <gin>gin</gin> after each, then <discard>discard</discard>.</b>
lesson-last-cost-answer = Discard the J♥ without knocking, and keep all four nines.
lesson-last-cost-not-nine =
    With all four nines, the { CARDS($gin_cards, join: "or") } gives you <gin>gin</gin>. With three, none of
    them does.
lesson-last-cost-not-low = Those three cards are your way to <gin>gin</gin>, and none of them is safe either.
lesson-last-cost-not-knock =
    You have several ways to <gin>gin</gin>, and it is late enough to be <undercut>undercut</undercut>. Play on.
lesson-last-cost-done =
    Right.
    { $ways_to_gin ->
      [one] You keep { $ways_to_gin } way to <gin>gin</gin>.
     *[other] You keep { $ways_to_gin } ways to <gin>gin</gin>.
    }
    A long <meld>meld</meld> can spare a card only when that <b>costs you none of them</b>.
