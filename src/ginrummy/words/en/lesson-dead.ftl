### Lesson 3. Its cards are in lessons/data/03-dead-cards.toml, and docs/lessons.md explains its facts.

lesson-dead-title = Dead cards
lesson-dead-summary = Let the pile tell you which melds you can no longer make.

## What to remember

lesson-dead-recap-buried =
    A card buried in the <pile>pile</pile> is <b><dead-card>dead</dead-card></b>: nobody can have it again this
    round.
lesson-dead-recap-look = <b>Look through the <pile>pile</pile></b> before you decide what to wait for.
lesson-dead-recap-count =
    When you count <b><helpful-card>helpful cards</helpful-card></b>, leave out those that are buried and those
    that your opponent took.

## Step 1

lesson-dead-pair = A pair with no future
lesson-dead-pair-task =
    A card buried in the <pile>pile</pile> is <b><dead-card>dead</dead-card></b>: it will never come back. Press
    <b>See pile</b>, then <b><discard>discard</discard> from the pair that can’t become a <set>set</set>.</b>
lesson-dead-pair-answer = Discard either eight. The { CARDS($dead_cards, join: "and") } are dead.
lesson-dead-pair-not-nines =
    { $helpful ->
      [one] Your nines have { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] Your nines have { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
    Your eights need one of these, and both are buried:
lesson-dead-pair-done =
    Right. The eights count less, but they could never make a <set>set</set>. Your nines can still catch the
    { CARDS($helpful_cards, join: "or") }.

## Step 2

lesson-dead-run = A run with no way out
lesson-dead-run-task =
    You drew the 10♠, which looks lovely beside your 9♠. But <b>check the <pile>pile</pile></b> before you
    <b>choose a <discard>discard</discard></b>.
lesson-dead-run-answer = Discard the 10♠ or the 9♠. The { CARDS($dead_cards, join: "and") } are dead.
lesson-dead-run-not-sevens =
    Your sevens are alive. It is the spades that are stuck, with both ends in the <pile>pile</pile>:
lesson-dead-run-done =
    Good.
    { $spades ->
      [one] With the { CARDS($dead_cards, join: "and") } gone, that <run>run</run> had { $spades }
          <helpful-card>helpful card</helpful-card>.
     *[other] With the { CARDS($dead_cards, join: "and") } gone, that <run>run</run> had { $spades }
          <helpful-card>helpful cards</helpful-card>.
    }
    The sevens have { $sevens }.

## Step 3

lesson-dead-half = Half dead
lesson-dead-half-task =
    This time either pair could become a <set>set</set>, but one has a better chance. <b>Check the
    <pile>pile</pile>, and <discard>discard</discard> from the pair with fewer <helpful-card>helpful
    cards</helpful-card>.</b>
lesson-dead-half-answer = Discard either seven. Only the { CARDS($helpful_cards, join: "or") } is left for them.
lesson-dead-half-not-nines =
    { $nines ->
      [one] The nines have { $nines } <helpful-card>helpful card</helpful-card>.
     *[other] The nines have { $nines } <helpful-card>helpful cards</helpful-card>.
    }
    The { CARDS($dead_cards, join: "and") } is in the <pile>pile</pile>, so the sevens have only { $sevens }.
lesson-dead-half-done =
    Yes. One <dead-card>dead card</dead-card> halves a pair’s chances. That matters more than a few points of
    <deadwood>deadwood</deadwood>.

## Step 4

lesson-dead-taken = In the other hand
lesson-dead-taken-task =
    The <pile>pile</pile> is not the only place to lose a <helpful-card>helpful card</helpful-card>. The
    { CARDS($dead_cards, join: "and") } is buried, and your opponent has just taken the 8♣. <b>What do you
    <discard>discard</discard>?</b>
lesson-dead-taken-answer = Discard either eight. Both of the other eights are gone.
lesson-dead-taken-not-spades =
    { $spades ->
      [one] Your spades have { $spades } <helpful-card>helpful card</helpful-card>.
     *[other] Your spades have { $spades } <helpful-card>helpful cards</helpful-card>.
    }
    Your opponent will hardly give up the 8♣, so your eights have { $eights }.
lesson-dead-taken-done =
    Just so. A card that they took is probably in a <meld>meld</meld>, so treat it as
    <dead-card>dead</dead-card>. You are waiting for the { CARDS($helpful_cards, join: "or") }.
