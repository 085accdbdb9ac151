### Lesson 10. Its cards are in lessons/data/10-variants.toml, and docs/lessons.md explains its facts.

lesson-variants-title = Other ways to play
lesson-variants-summary = Two well-known changes to the rules, and games for three or more.

## What to remember

lesson-variants-recap-oklahoma =
    In <b><oklahoma>Oklahoma</oklahoma></b>, the <upcard>upcard</upcard> says how much
    <deadwood>deadwood</deadwood> you may <knock>knock</knock> with. An ace means <gin>gin</gin> only, and a
    spade doubles the points.
lesson-variants-recap-hollywood =
    <b><hollywood>Hollywood</hollywood></b> keeps the scores of three games at once. From your third win, each
    round that you win counts in all three.
lesson-variants-recap-more =
    With <b>three or more</b> players, each round is still one against one. What changes is who plays, and how
    the points add up.

## Step 1

lesson-variants-oklahoma = Oklahoma
lesson-variants-oklahoma-intro =
    In <b><oklahoma>Oklahoma</oklahoma></b>, the card turned up at the deal sets the <deadwood>deadwood</deadwood>
    limit for a <knock>knock</knock>. It was the 4♠, so you need <b>{ $limit } or less</b>. A spade doubles the points.
lesson-variants-oklahoma-task =
    With so low a limit, even small loose cards can be too much. You will want a third <meld>meld</meld>.
    <b>What do you <discard>discard</discard>?</b>
lesson-variants-oklahoma-answer = Discard the 3♦ or the 2♠, and keep your hearts together.
lesson-variants-oklahoma-not-hearts =
    Your 2♠ and 3♦ alone count { $value }, too much to <knock>knock</knock> with. Keep the hearts, which can
    become a <run>run</run>.
lesson-variants-oklahoma-done =
    Yes. The { CARDS($helpful_cards, join: "or") } would make a <run>run</run>, and let you
    <knock>knock</knock>. The lower the limit, the more <meld>melds</meld> matter.

## Step 2

lesson-variants-ace = Gin only
lesson-variants-ace-task =
    In this <oklahoma>Oklahoma</oklahoma> round, an ace was turned up. That means <b><gin>gin</gin> only</b>:
    nobody may <knock>knock</knock> with any <deadwood>deadwood</deadwood>. <b>What do you
    <discard>discard</discard>?</b>
lesson-variants-ace-answer = Discard the A♦ or the 2♠. Neither is close to a meld.
lesson-variants-ace-not-hearts =
    Low <deadwood>deadwood</deadwood> can’t end this round.
    { $helpful ->
      [one] Only <meld>melds</meld> can, and your hearts have { $helpful } <helpful-card>helpful
          card</helpful-card>.
     *[other] Only <meld>melds</meld> can, and your hearts have { $helpful } <helpful-card>helpful
          cards</helpful-card>.
    }
lesson-variants-ace-done =
    Right. The { CARDS($helpful_cards, join: "or") } now gives you <gin>gin</gin>. When only gin will do, keep
    the cards that can make <meld>melds</meld>, even high ones.

## Step 3

lesson-variants-hollywood = Hollywood
lesson-variants-hollywood-intro =
    <b><hollywood>Hollywood</hollywood></b> scores three games at once. The first round you win counts in game
    one, the second in games one and two, and later ones in all three.
lesson-variants-hollywood-task =
    Whoever wins two of the three games is the winner. You have not won a round yet, and you are far from
    <gin>gin</gin>. <b>Knock, or play on?</b>
lesson-variants-hollywood-answer = Choose the K♦, and knock.
lesson-variants-hollywood-not-discard =
    Your first win counts in only one game, however big it is. Knock now, so that your next win counts in two.
lesson-variants-hollywood-done = { $points ->
    [one] That is <b>{ $points } point</b> in game one, and your next win will count in game two as well.
   *[other] That is <b>{ $points } points</b> in game one, and your next win will count in game two as well.
  }

## Step 4

lesson-variants-three = Three players
lesson-variants-three-intro =
    Three can play: two play a round while one watches, then the watcher takes the loser’s seat. Each keeps
    their own score. This is <b><cutthroat>Cutthroat</cutthroat></b>.
lesson-variants-three-task =
    You can only score while you have a seat. It is your first turn, and without the Q♥ you have
    { $deadwood_after } <deadwood>deadwood</deadwood>. <b>Knock, or play on?</b>
lesson-variants-three-answer = Choose the Q♥, and knock.
lesson-variants-three-not-discard =
    A <knock>knock</knock> this early almost always wins, and any win keeps you in your seat.
lesson-variants-three-done =
    You score <b>{ $points }</b>, and keep your seat. Another way is <b><chouette>Chouette</chouette></b>: one
    player faces a whole team, whose members play one at a time.

## Step 5

lesson-variants-partners = Partners
lesson-variants-partners-intro =
    Four can play as <b>partners</b>. You and your partner each play one of the other team. The team that wins
    more points scores the difference.
lesson-variants-partners-take =
    Your partner has just lost their round, so your team needs every point. <b>Take the 8♠, or draw?</b>
lesson-variants-partners-take-answer = Take the 8♠. It fits your run.
lesson-variants-partners-not-draw = Look at your spades. With the 8♠, only one of your cards is left over.
lesson-variants-partners-gin = Now <b>end the round</b> for as many points as you can.
lesson-variants-partners-gin-answer = Choose the Q♥, and press <b>Gin</b>.
lesson-variants-partners-not-discard = That is <gin>gin</gin> in your hand! Press <b>Gin</b> to collect it.
lesson-variants-partners-done =
    { $points ->
      [one] Gin: <b>{ $points } point</b> towards making up your partner’s loss.
     *[other] Gin: <b>{ $points } points</b> towards making up your partner’s loss.
    }
    A big group can also play a <b><round-robin>round robin</round-robin></b>, where everyone plays everyone
    else.
