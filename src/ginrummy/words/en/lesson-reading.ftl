### Lesson 5. Its cards are in lessons/data/05-reading.toml, and docs/lessons.md explains its facts.

lesson-reading-title = Reading your opponent
lesson-reading-summary = Learn from what they take, pass and discard, and set a little bait.

## What to remember

lesson-reading-recap-take = What they <b>take</b> shows what they collect. Hold back its rank and its neighbours.
lesson-reading-recap-discard =
    What they <b><discard>discard</discard></b> or <b>pass</b> shows what they don’t need.
lesson-reading-recap-bait =
    They read you too. A <discard>discard</discard> can be <b>bait</b> for the card beside it.

## Step 1

lesson-reading-took = What they took
lesson-reading-took-task =
    Your opponent took the J♦. People mostly take a card to make a <meld>meld</meld>. Which melds could it be
    in? <b>Discard the safer high card.</b>
lesson-reading-took-answer = Discard the 10♣. It can’t join the J♦ in any meld.
lesson-reading-took-not-jack = They may well have a <set>set</set> of jacks, and your J♥ would make it longer:
lesson-reading-took-not-hearts =
    { $helpful ->
      [one] Keep those: they have { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] Keep those: they have { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
    Choose between the J♥ and the 10♣.
lesson-reading-took-done =
    Right. The J♦ is with other jacks, or with diamonds near it. Hold back both kinds while you can.

## Step 2

lesson-reading-discarded = What they discarded
lesson-reading-discarded-task =
    They have taken nothing, but their <discard>discards</discard> talk too. Their last two were the Q♦ and the
    Q♠. <b>What do you discard?</b>
lesson-reading-discarded-answer = Discard the Q♥. They are not collecting queens.
lesson-reading-discarded-not-ten =
    You know nothing about their tens or clubs. You do know a rank that they don’t want.
lesson-reading-discarded-not-hearts =
    { $helpful ->
      [one] Keep those: they have { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] Keep those: they have { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
    Choose between the Q♥ and the 10♣.
lesson-reading-discarded-done =
    Yes. <b>Following their <discard>discards</discard></b> with the same rank is a good habit. Only a
    <run>run</run> could use your queen.

## Step 3

lesson-reading-passed = What they passed
lesson-reading-passed-task =
    Last turn you discarded the J♠, and they left it lying. Before that, they discarded the Q♥. <b>What do you
    <discard>discard</discard>?</b>
lesson-reading-passed-answer = Discard the J♥. They did not want your last jack.
lesson-reading-passed-not-ten = The 10♣ is untested. With a pair of jacks, wouldn’t they have taken your J♠?
lesson-reading-passed-not-hearts =
    { $helpful ->
      [one] Keep those: they have { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] Keep those: they have { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
    Choose between the J♥ and the 10♣.
lesson-reading-passed-done =
    Well read. Passing the J♠ says that they had no pair of jacks. Discarding the Q♥ says that high hearts are
    no use to them.

## Step 4

lesson-reading-bait = Setting bait
lesson-reading-bait-task =
    They read you too! You want the 9♠. Let a card next to it go, and they may think that the 9♠ is safe.
    <b>Discard that card, as bait.</b>
lesson-reading-bait-answer = Discard the 10♠, so that spades near it look unwanted.
lesson-reading-bait-not-queen = They took the J♦, so the Q♦ is risky. It also says nothing about spades.
lesson-reading-bait-not-nines = Keep your nines: they are what the bait is for. Discard a neighbour of the 9♠.
lesson-reading-bait-take =
    It doesn’t always work, but this time they followed your 10♠ with the 9♠. <b>Your move.</b>
lesson-reading-bait-take-answer = Take the 9♠ for your set.
lesson-reading-bait-not-draw = That is the very card you were fishing for!
lesson-reading-bait-done =
    A <set>set</set> of nines. Bait is best when it is free: use a card that you were glad to
    <discard>discard</discard> anyway.
