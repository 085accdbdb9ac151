### Lesson 12. Its cards are in lessons/data/12-breaking-pairs.toml, and docs/lessons.md explains its facts.

lesson-break-title = When to break a pair
# A rank is a card's number or picture, whatever its suit.
lesson-break-summary = One kind of card is too dangerous to discard, even if keeping it costs you a pair.

## What to remember

lesson-break-recap-keep =
    Keep a <loose>loose card</loose> of a <b>rank that they took</b>, unless another of that rank is
    <dead-card>dead</dead-card> or in your hand.
lesson-break-recap-instead =
    Instead, <discard>discard</discard> the <loose>loose card</loose> with the fewest <helpful-card>helpful
    cards</helpful-card> that fits nothing they took, <b>even if that breaks a pair</b>.
lesson-break-recap-not =
    A mere <b>neighbour in suit</b> is less dangerous. Hold it back when that is cheap, but don’t break a pair
    for it.

## Step 1

lesson-break-rank = Their rank
lesson-break-rank-task =
    They took the 10♥, and you have seen no other ten but your own. Yours goes with nothing. <b>What do you
    <discard>discard</discard>?</b>
lesson-break-rank-answer = Discard the 6♣, and keep the 10♠.
lesson-break-rank-not-ten =
    A card that they take is often for a <set>set</set>. Your ten could be its fourth card:
lesson-break-rank-not-four =
    Keeping the ten is right. But the 6♣ is no more use than the 4♥, and it counts more.
lesson-break-rank-not-aces = There is no need to break a pair yet. You have other cards that go with nothing.
lesson-break-rank-done =
    Yes. Keep <b>the rank that they took</b>, even at a cost in <deadwood>deadwood</deadwood>. If they
    <knock>knock</knock> with a <set>set</set> of tens, you can lay yours off.

## Step 2

lesson-break-pair = Worth a pair
lesson-break-pair-task =
    They took the 7♥, and now you have drawn the 7♣. No seven is <dead-card>dead</dead-card>. Your other
    <loose>loose cards</loose> are two pairs. <b>What do you <discard>discard</discard>?</b>
lesson-break-pair-answer = Discard either five, and keep the 7♣.
lesson-break-pair-not-seven =
    That may well be the very card that they want. It is worth a pair to keep it from them.
lesson-break-pair-not-aces = Breaking a pair is right, but break the one that counts more.
lesson-break-pair-done =
    Well done. The early lessons said to keep your <helpful-card>helpful cards</helpful-card>. This is the
    exception: <b>their rank comes before your pair</b>.

## Step 3

lesson-break-dead = One of them is dead
lesson-break-dead-task =
    They took the 9♥, and you have drawn the 9♦. <b>Look through the <pile>pile</pile> for nines, then
    <discard>discard</discard>.</b>
lesson-break-dead-answer = Discard the 9♦. The { CARDS($dead_cards, join: "and") } is dead.
lesson-break-dead-not-jacks =
    They left the { CARDS($dead_cards, join: "and") } in the <pile>pile</pile>, so they hardly have a
    <set>set</set> of nines. Keep your jacks.
lesson-break-dead-not-low =
    Keep your low cards. With a nine in the <pile>pile</pile>, your own nine is not so dangerous.
lesson-break-dead-done =
    Right. Once another card of the rank is <dead-card>dead</dead-card>, they probably took theirs for a
    <run>run</run>. Your pair can stay.

## Step 4

lesson-break-suit = Only a neighbour
lesson-break-suit-task =
    They took the Q♥, and you have drawn the K♥. It is a neighbour in suit, but not the same rank. <b>What do
    you <discard>discard</discard>?</b>
lesson-break-suit-answer = Discard the K♥, and keep your eights.
lesson-break-suit-not-triangle =
    That is too much to give up for a neighbour. Only their own rank is worth a pair.
lesson-break-suit-not-three = That leaves you with a king, just to guard against this one <run>run</run>:
lesson-break-suit-done =
    Yes. A neighbour is some risk, but a smaller one. Break a pair only for <b>the rank that they took</b>.
