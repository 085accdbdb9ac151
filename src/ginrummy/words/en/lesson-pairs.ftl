### Lesson 6. Its cards are in lessons/data/06-high-pairs.toml, and docs/lessons.md explains its facts.

lesson-pairs-title = High pairs
lesson-pairs-summary = When two kings or queens are worth keeping, and when to let them go.

## What to remember

lesson-pairs-recap-early =
    <b>Early on</b>, a high pair is a fair bet, since players like to <discard>discard</discard> high cards.
lesson-pairs-recap-late =
    Let it go <b>late</b> in the round, or when a card that it needs is <b><dead-card>dead</dead-card></b>.
lesson-pairs-recap-low =
    Don’t <discard>discard</discard> good <b>low cards</b> to keep it. They are your way to a
    <knock>knock</knock>.

## Step 1

lesson-pairs-early = Worth a wait
lesson-pairs-early-task =
    The round has just begun. Your queens count { $value }, but one more would make your third
    <meld>meld</meld>. <b>What do you <discard>discard</discard>?</b>
lesson-pairs-early-answer = Keep the queens. Discard the 10♠ or the 5♥, which go with nothing.
lesson-pairs-early-not-queens =
    Too soon! The { CARDS($helpful_cards, join: "or") } may turn up, and your other loose cards go with nothing.
lesson-pairs-early-done =
    Good. Early on, your opponent is getting rid of high cards too, and may <discard>discard</discard> the very
    queen that you need.

## Step 2

lesson-pairs-late = Time is up
lesson-pairs-late-task =
    You have held these kings all round, and the <stock>stock</stock> is down to { $stock }. Your opponent could
    end the round soon. <b>What do you <discard>discard</discard>?</b>
lesson-pairs-late-answer = Discard either king, and keep your low cards.
lesson-pairs-late-not-twos =
    That leaves { $deadwood_after } <deadwood>deadwood</deadwood> if they <knock>knock</knock>. Your twos have
    as many <helpful-card>helpful cards</helpful-card>, and count only { $value }.
lesson-pairs-late-done =
    Yes. No king has been discarded in all this time, so your opponent may even be holding the others.

## Step 3

lesson-pairs-gone = One queen gone
lesson-pairs-gone-task =
    It is early again, and you have two pairs. <b>Look through the <pile>pile</pile>, then choose a
    <discard>discard</discard>.</b>
lesson-pairs-gone-answer = Discard either queen. The { CARDS($dead_cards, join: "and") } is dead.
lesson-pairs-gone-not-threes =
    { $queens ->
      [one] The { CARDS($dead_cards, join: "and") } is <dead-card>dead</dead-card>, so your queens have only
          { $queens } <helpful-card>helpful card</helpful-card>, and count { $value }.
     *[other] The { CARDS($dead_cards, join: "and") } is <dead-card>dead</dead-card>, so your queens have only
          { $queens } <helpful-card>helpful cards</helpful-card>, and count { $value }.
    }
    Your threes have { $threes }.
lesson-pairs-gone-done =
    Right. A high pair is only worth its risk while it still has both of its <helpful-card>helpful
    cards</helpful-card>.

## Step 4

lesson-pairs-quicker = A quicker way
lesson-pairs-quicker-task =
    It is early, and no queen is <dead-card>dead</dead-card>. But look how little your other loose cards count.
    <b>What do you <discard>discard</discard>?</b>
lesson-pairs-quicker-answer = Discard either queen, and keep all of your low cards.
lesson-pairs-quicker-not-low =
    Those low cards add up to just { $value }. Keep them, and you won’t need a third <meld>meld</meld> to
    <knock>knock</knock>.
lesson-pairs-quicker-done =
    Yes. Swap the other queen for any card up to a four, and you can <knock>knock</knock>. That is far likelier
    than a third queen.
