### Lesson 11. Its cards are in lessons/data/11-speculating.toml, and docs/lessons.md explains its facts.

lesson-chance-title = Taking a chance
lesson-chance-summary = When a face-up card is worth taking, though it makes no meld yet.

## What to remember

lesson-chance-recap-offer =
    At the <b>opening offer</b>, take a card that would have <b>two</b> <helpful-card>helpful
    cards</helpful-card> or more, as a pair does.
lesson-chance-recap-later =
    <b>After the offer</b>, it needs <b>four</b> helpful cards. With fewer, draw, as the first lesson taught.
lesson-chance-recap-room =
    Either way, you need a card to let go: a <loose>loose card</loose> that is <b>at least as high</b>, and has
    no <helpful-card>helpful cards</helpful-card>.

## Step 1

lesson-chance-offer = A pair on offer
lesson-chance-offer-intro =
    The first lesson said to leave a card that makes no <meld>meld</meld>. There are exceptions, and the opening
    offer is the commonest.
lesson-chance-offer-task = The 5♠ would give you a pair, and your K♣ goes with nothing. <b>Take it, or pass?</b>
lesson-chance-offer-answer = Take the 5♠. It makes a pair, and you can let the K♣ go.
lesson-chance-offer-not-pass =
    With the 5♠, the { CARDS($helpful_cards, join: "or") } would make a <set>set</set>. Your K♣ has no such
    hope.
lesson-chance-offer-done =
    Yes. At the offer, <b>two <helpful-card>helpful cards</helpful-card></b> are enough. Had you passed, your
    opponent might have taken the card and moved first.

## Step 2

lesson-chance-thin = One is too few
lesson-chance-thin-task =
    Another offer. The 9♠ is close to your J♠, and lower than your king. Count its <helpful-card>helpful
    cards</helpful-card>. <b>Take it, or pass?</b>
lesson-chance-thin-answer = Pass. Only one card could join the 9♠ to your J♠.
lesson-chance-thin-not-take =
    Only the { CARDS($helpful_cards, join: "or") } fills that gap. One <helpful-card>helpful card</helpful-card>
    is too few, even at the offer.
lesson-chance-thin-done =
    Right. A gap in a <run>run</run> is half as good as a pair. Taking the card would also show your opponent
    what to hold back.

## Step 3

# A triangle is three cards that can become a set or a run, as in lesson-helpful.ftl.
lesson-chance-triangle = A triangle on offer
lesson-chance-triangle-task =
    The round is under way, and they have discarded the J♦. It makes no <meld>meld</meld>, but count its
    <helpful-card>helpful cards</helpful-card>. <b>Take it, or draw?</b>
lesson-chance-triangle-answer = Take the J♦. It makes a triangle with your Q♦ and J♠.
lesson-chance-triangle-not-draw =
    With the J♦, the { CARDS($helpful_cards, join: "or") } would make a <meld>meld</meld>. Your K♣ goes with
    nothing.
lesson-chance-triangle-done =
    Good.
    { $helpful ->
      [one] Your triangle has { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] Your triangle has { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
    After the offer, a card needs <b>four</b> to be better than drawing.

## Step 4

lesson-chance-pair = Too late for a pair
lesson-chance-pair-task =
    They have discarded the 6♠, which would give you a pair. But this is no longer the opening offer. <b>Take
    it, or draw?</b>
lesson-chance-pair-answer = Draw from the stock. A pair is not enough now.
lesson-chance-pair-not-take =
    Only the { CARDS($helpful_cards, join: "or") } would make a <meld>meld</meld> of it. After the offer, you
    need four <helpful-card>helpful cards</helpful-card>.
lesson-chance-pair-done =
    Right. A card from the <stock>stock</stock> may make a <meld>meld</meld> at once. Give up that chance for a
    triangle, but not for a pair.
