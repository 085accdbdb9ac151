### Lesson 4. Its cards are in lessons/data/04-safe-discards.toml, and docs/lessons.md explains its facts.

lesson-safe-title = Safe discards
lesson-safe-summary = Before you discard a card, count the melds that it could still join.

## What to remember

lesson-safe-recap-ask =
    Before you <discard>discard</discard> a card, ask <b>how many <meld>melds</meld></b> it could make for your
    opponent.
lesson-safe-recap-rule-out =
    Cards in the <b><pile>pile</pile></b> and in <b>your hand</b> rule some of those <meld>melds</meld> out.
lesson-safe-recap-kings = <b>Kings</b> fit the fewest <run>runs</run>. Middle cards fit the most.
lesson-safe-recap-safer =
    Between two useless cards, <discard>discard</discard> the <b>safer</b> one, even if it counts a little less.

## Step 1

lesson-safe-kings = Kings are safer
lesson-safe-kings-intro =
    Your opponent may take any card that you <discard>discard</discard>. A <b>safe</b> card is one that fits few
    <meld>melds</meld>, and <dead-card>dead cards</dead-card> rule melds out.
lesson-safe-kings-task =
    You need neither the K♥ nor the 10♦. The K♠, K♣ and Q♥ are in the <pile>pile</pile>. <b>Discard the safer
    card.</b>
lesson-safe-kings-answer = Discard the K♥. It can’t join a set or a run.
lesson-safe-kings-not-ten = { $melds ->
    [one] The 10♦ could still make { $melds } different <meld>meld</meld> for them, such as these:
   *[other] The 10♦ could still make { $melds } different <meld>melds</meld> for them, such as these:
  }
lesson-safe-kings-not-hearts =
    { $helpful ->
      [one] Keep those: they have { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] Keep those: they have { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
    Choose between the K♥ and the 10♦.
lesson-safe-kings-done =
    Perfectly safe. A king’s only <run>run</run> needs the queen, and too few kings are left for a
    <set>set</set>.

## Step 2

lesson-safe-ways = Count the ways
lesson-safe-ways-task =
    Now the J♥ or the 10♦. Press <b>See pile</b>, and look for the cards that each would need for a
    <set>set</set> or a <run>run</run>. <b>Discard the safer one.</b>
lesson-safe-ways-answer = Discard the J♥. The J♠, J♣, 9♥ and Q♥ are all dead.
lesson-safe-ways-not-ten =
    { $with_ten ->
      [one] The 10♦ fits { $with_ten } <meld>meld</meld>.
     *[other] The 10♦ fits { $with_ten } <meld>melds</meld>.
    }
    The J♥ fits { $with_jack }, because all these are <dead-card>dead</dead-card>:
lesson-safe-ways-not-hearts =
    { $helpful ->
      [one] Keep those: they have { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] Keep those: they have { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
    Choose between the J♥ and the 10♦.
lesson-safe-ways-done =
    Yes. Two jacks are <dead-card>dead</dead-card>, so there is no <set>set</set>. Every <run>run</run> with the
    J♥ needs the 9♥ or the Q♥, and they are dead too.

## Step 3

lesson-safe-first = Safety before points
lesson-safe-first-task =
    The 10♦ counts more than the 8♠, so habit says to let it go. <b>Check the <pile>pile</pile> first, then
    <discard>discard</discard>.</b>
lesson-safe-first-answer = Discard the 8♠. The 8♥, 8♣, 7♠ and 9♠ are all dead.
lesson-safe-first-not-ten =
    { $with_ten ->
      [one] The 10♦ fits { $with_ten } <meld>meld</meld>.
     *[other] The 10♦ fits { $with_ten } <meld>melds</meld>.
    }
    The 8♠ fits { $with_eight }, with all these in the <pile>pile</pile>:
lesson-safe-first-not-hearts =
    Those can still catch the { CARDS($helpful_cards, join: "or") }. One of your other loose cards is no use to
    anybody.
lesson-safe-first-done =
    Good. The 8♠ was no use to either of you. Keeping a slightly higher card costs far less than handing over a
    <meld>meld</meld>.
