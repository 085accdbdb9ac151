### Lesson 16. Its cards are in lessons/data/16-low-limits.toml, and docs/lessons.md explains its facts.

# The limit is the most deadwood that a knock may have.
lesson-limit-title = Oklahoma’s low limits
lesson-limit-summary = How low the limit must be before high pairs are worth more than aces.

## What to remember

lesson-limit-recap-when =
    In <oklahoma>Oklahoma</oklahoma>, a limit of <b>{ $low_limit } or less</b> changes your
    <discard>discards</discard>, for as long as the <stock>stock</stock> has { $middle_stock } or more.
lesson-limit-recap-keep =
    Keep every <loose>loose card</loose> with <b>two <helpful-card>helpful cards</helpful-card></b> or more,
    however high. Discard one with <b>none</b>, however low, unless it fits a card that they took.
lesson-limit-recap-not =
    With a <b>higher limit</b>, play as usual: low cards are your way to a <knock>knock</knock>.

## Step 1

lesson-limit-pairs = Pairs before low cards
lesson-limit-pairs-intro =
    You learned not to <discard>discard</discard> low cards for the sake of a high pair. But in this
    <oklahoma>Oklahoma</oklahoma> round, you need <b>{ $limit } or less</b> to <knock>knock</knock>.
lesson-limit-pairs-task =
    Your two pairs count { $value }, and your new two counts almost nothing. But which cards can make a
    <meld>meld</meld>? <b>What do you <discard>discard</discard>?</b>
lesson-limit-pairs-answer = Discard the 2♥, and keep both pairs.
lesson-limit-pairs-not-pair =
    Low cards will hardly get you under this limit. You need a third <meld>meld</meld>, so keep every chance of
    one.
lesson-limit-pairs-done =
    Yes. At a low limit, keep every card that has <b>two <helpful-card>helpful cards</helpful-card></b>, and let
    the one with none go, however low.

## Step 2

lesson-limit-edge = Where low ends
lesson-limit-edge-task =
    This time you need <b>{ $limit } or less</b>. Count the <helpful-card>helpful cards</helpful-card> for each
    of your <loose>loose cards</loose>. <b>What do you <discard>discard</discard>?</b>
lesson-limit-edge-answer = Discard the A♥. No card would make a meld of it.
lesson-limit-edge-not-hearts =
    The { CARDS($helpful_cards, join: "or") } would make a <run>run</run> of those. At this limit, that matters
    more than their points.
lesson-limit-edge-not-sixes =
    The { CARDS($helpful_cards, join: "or") } would make a <set>set</set> of those. One of your cards has no
    <helpful-card>helpful cards</helpful-card> at all.
lesson-limit-edge-done =
    Right. Play this way whenever the limit is <b>{ $low_limit } or less</b>, until about half of the
    <stock>stock</stock> has gone.

## Step 3

lesson-limit-high = An ordinary limit
lesson-limit-high-task =
    Again you have a high pair, and low cards that go with nothing. But now you may <knock>knock</knock> with
    <b>{ $limit }</b>. <b>What do you <discard>discard</discard>?</b>
lesson-limit-high-answer = Discard either king, and keep your low cards.
lesson-limit-high-not-low =
    Your low cards add up to just { $value }, which is within this limit. Keep them, and you need no third
    <meld>meld</meld>.
lesson-limit-high-done =
    Yes. With a high limit, <oklahoma>Oklahoma</oklahoma> plays much like any other round. Always <b>look at the
    limit</b> before you plan your hand.
