### Lesson 13. Its cards are in lessons/data/13-ways-to-gin.toml, and docs/lessons.md explains its facts.

# A way to gin is an unseen card that would give the player gin at once.
lesson-ways-title = Ways to gin
lesson-ways-summary = Close to gin, the lowest card is not always the one to keep.

## What to remember

lesson-ways-recap-count =
    With four <loose>loose cards</loose> or fewer, count your <b>ways to <gin>gin</gin></b> after each
    <discard>discard</discard>: the unseen cards that would give you gin.
lesson-ways-recap-keep =
    While the <stock>stock</stock> has { $middle_stock } or more, <b><discard>discard</discard> a lower card</b>
    if that leaves at least <b>two more ways</b> than your highest would.
lesson-ways-recap-not =
    But don’t, if the lower card could make a <meld>meld</meld> with <b>a card that they took</b>.

## Step 1

lesson-ways-low = Let the low card go
lesson-ways-low-intro =
    You have learned to keep low cards for a <knock>knock</knock>. But this close to <gin>gin</gin>, count your
    <b>ways to gin</b>: the cards that would give it to you.
lesson-ways-low-task =
    Seven of your cards are in <meld>melds</meld>, so one more meld of three is <gin>gin</gin>. <b>Discard so as
    to keep the most ways to gin.</b>
lesson-ways-low-answer = Discard the 2♠. Then the { CARDS($gin_cards, join: "or") } gives you gin.
lesson-ways-low-not-heart =
    Then only the { CARDS($gin_cards, join: "or") } gives you <gin>gin</gin>. You can have two more ways than
    that.
lesson-ways-low-not-nine =
    Then only the { CARDS($gin_cards, join: "or") } gives you <gin>gin</gin>. With the 9♠, the 10♠ would do it
    too.
lesson-ways-low-not-spade =
    The J♠ works twice: with the 9♠, and with the J♥. Without it, no card gives you <gin>gin</gin>.
lesson-ways-low-done =
    Yes.
    { $ways_to_gin ->
      [one] You have { $ways_to_gin } way to <gin>gin</gin>.
     *[other] You have { $ways_to_gin } ways to <gin>gin</gin>.
    }
    Discarding a jack would have lowered your <deadwood>deadwood</deadwood>, but <b>two more ways</b> are worth
    more.

## Step 2

lesson-ways-hidden = A hidden pair
lesson-ways-hidden-task =
    You have three <meld>melds</meld>, and can keep the 2♥ or the 5♥. Look at how your cards could regroup.
    <b>Play on, with the most ways to <gin>gin</gin>.</b>
lesson-ways-hidden-answer = Discard the 2♥ without knocking.
lesson-ways-hidden-not-five = Keep the 5♥, and either of the other fives gives you <gin>gin</gin>, like this:
lesson-ways-hidden-not-knock =
    You have many ways to <gin>gin</gin>, which earns { $gin_bonus } more. Play on, and keep them all.
lesson-ways-hidden-done =
    Well seen.
    { $ways_to_gin ->
      [one] You have { $ways_to_gin } way to <gin>gin</gin>.
     *[other] You have { $ways_to_gin } ways to <gin>gin</gin>.
    }
    A <loose>loose card</loose> can pair up with a card that is already in a <meld>meld</meld>.

## Step 3

lesson-ways-theirs = Not at any price
# The 10♦ and the 2♦ are the two cards that the player might keep.
lesson-ways-theirs-task =
    { $with_ten ->
      [one] Keeping the 10♦ leaves { $with_ten } way to <gin>gin</gin>, and keeping the 2♦ leaves { $with_two }.
     *[other] Keeping the 10♦ leaves { $with_ten } ways to <gin>gin</gin>, and keeping the 2♦ leaves
          { $with_two }.
    }
    But see what they have taken. <b>What do you <discard>discard</discard>?</b>
lesson-ways-theirs-answer = Discard the 10♦ without knocking.
lesson-ways-theirs-not-two = They took the 2♠. Your two could be the very card that gives them <gin>gin</gin>.
lesson-ways-theirs-not-knock =
    You have several ways to <gin>gin</gin>, and low <deadwood>deadwood</deadwood> if they <knock>knock</knock>.
    Play on.
lesson-ways-theirs-done =
    Right. Two more ways to <gin>gin</gin> are worth a few points of <deadwood>deadwood</deadwood>. They are not
    worth <b>a card that fits their hand</b>.
