### Lesson 2. Its cards are in lessons/data/02-outs.toml, and docs/lessons.md explains its facts.

lesson-helpful-title = Helpful cards
lesson-helpful-summary = Keep the cards with the most ways to become a meld.

## What to remember

lesson-helpful-recap-count =
    A <b><helpful-card>helpful card</helpful-card></b> is one that would make a <meld>meld</meld> for you. Keep
    the <loose>loose cards</loose> that have the most.
lesson-helpful-recap-middle = <b>Middle cards</b> can grow both ways. Kings and aces cannot.
lesson-helpful-recap-triangle =
    A <b>triangle</b>, such as 7♥ 8♥ 8♣, can become either a <set>set</set> or a <run>run</run>.
lesson-helpful-recap-run =
    When the chances are equal, go for the <b><run>run</run></b>. It has more room to grow than a
    <set>set</set>.

## Step 1

lesson-helpful-what = What would help?
lesson-helpful-what-task =
    None of these groups is a <meld>meld</meld> yet. A card that would make one is a <b><helpful-card>helpful
    card</helpful-card></b>. <b>Which group has the most helpful cards?</b>
lesson-helpful-what-answer = Choose 7♥ 8♥ 8♣, which can become a run or a set.
lesson-helpful-what-not-gap =
    Only the { CARDS($helpful_cards, join: "or") } fills that gap.
    { $helpful ->
      [one] That is just { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] That is just { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
lesson-helpful-what-not-spades =
    The { CARDS($helpful_cards, join: "or") } would make a <run>run</run>.
    { $helpful ->
      [one] That is { $helpful } <helpful-card>helpful card</helpful-card>, and another group has more.
     *[other] That is { $helpful } <helpful-card>helpful cards</helpful-card>, and another group has more.
    }
lesson-helpful-what-done =
    { $helpful ->
      [one] Yes, { $helpful } <helpful-card>helpful card</helpful-card>: { CARDS($helpful_cards, join: "or") }.
     *[other] Yes, { $helpful } <helpful-card>helpful cards</helpful-card>:
          { CARDS($helpful_cards, join: "or") }.
    }
    Three cards that can become either a <set>set</set> or a <run>run</run> are called a <b>triangle</b>.

## Step 2

lesson-helpful-ends = Room at both ends
lesson-helpful-ends-task =
    You drew the K♣. Your hearts and your high clubs each start a <run>run</run>, but you can’t keep both.
    <b>Discard from the one with fewer <helpful-card>helpful cards</helpful-card>.</b>
lesson-helpful-ends-answer =
    Discard the K♣ or the Q♣. Only the { CARDS($helpful_cards, join: "or") } can finish their run.
lesson-helpful-ends-not-hearts =
    { $helpful ->
      [one] Those hearts have { $helpful } <helpful-card>helpful card</helpful-card>, the
          { CARDS($helpful_cards, join: "or") }.
     *[other] Those hearts have { $helpful } <helpful-card>helpful cards</helpful-card>, the
          { CARDS($helpful_cards, join: "or") }.
    }
    How many have your Q♣ and K♣?
lesson-helpful-ends-done =
    { $clubs ->
      [one] Nothing comes after a king, so the clubs had only { $clubs } <helpful-card>helpful
          card</helpful-card>.
     *[other] Nothing comes after a king, so the clubs had only { $clubs } <helpful-card>helpful
          cards</helpful-card>.
    }
    The hearts have { $hearts }: <b>middle cards</b> can grow both ways.

## Step 3

lesson-helpful-triangle = Keep the triangle
lesson-helpful-triangle-task =
    You drew the 10♣. Each of your loose cards could become part of a <meld>meld</meld>, but one must go.
    <b>Discard so as to keep the most <helpful-card>helpful cards</helpful-card>.</b>
lesson-helpful-triangle-answer = Discard the 8♣, and keep the triangle 9♥ 10♥ 10♣.
lesson-helpful-triangle-not-nine =
    { $helpful ->
      [one] That keeps { $helpful } <helpful-card>helpful card</helpful-card>:
          { CARDS($helpful_cards, join: "or") }.
     *[other] That keeps { $helpful } <helpful-card>helpful cards</helpful-card>:
          { CARDS($helpful_cards, join: "or") }.
    }
    You can keep one more.
lesson-helpful-triangle-not-club = { $helpful ->
    [one] That splits your tens, and keeps only { $helpful } <helpful-card>helpful card</helpful-card>:
        { CARDS($helpful_cards, join: "or") }.
   *[other] That splits your tens, and keeps only { $helpful } <helpful-card>helpful cards</helpful-card>:
        { CARDS($helpful_cards, join: "or") }.
  }
lesson-helpful-triangle-not-heart =
    The 10♥ works twice: with the 9♥, and with the 10♣.
    { $helpful ->
      [one] Without it you have only { $helpful } <helpful-card>helpful card</helpful-card>.
     *[other] Without it you have only { $helpful } <helpful-card>helpful cards</helpful-card>.
    }
lesson-helpful-triangle-done =
    Well counted.
    { $helpful ->
      [one] Your triangle has { $helpful } <helpful-card>helpful card</helpful-card>:
          { CARDS($helpful_cards, join: "or") }.
     *[other] Your triangle has { $helpful } <helpful-card>helpful cards</helpful-card>:
          { CARDS($helpful_cards, join: "or") }.
    }

## Step 4

lesson-helpful-room = A run or a pair?
lesson-helpful-room-task =
    { $helpful ->
      [one] Your queens have { $helpful } <helpful-card>helpful card</helpful-card>, and so have your 9♣ and
          10♣.
     *[other] Your queens have { $helpful } <helpful-card>helpful cards</helpful-card>, and so have your 9♣ and
          10♣.
    }
    Which <meld>meld</meld> could grow longer once it is made? <b>Discard from the other.</b>
lesson-helpful-room-answer = Discard either queen, and keep the 9♣ and 10♣.
lesson-helpful-room-not-clubs =
    A <set>set</set> stops at four cards, but this <run>run</run> could keep growing at both ends:
lesson-helpful-room-done =
    Yes. When the chances are equal, go for the <b><run>run</run></b>. Each card that it can add later is
    another way to reach <gin>gin</gin>.
