### Lesson 7. Its cards are in lessons/data/07-knock-or-play-on.toml, and docs/lessons.md explains its facts.

lesson-knock-title = Knock, or play on?
lesson-knock-summary = When to take the points now, and when to wait for gin.

## What to remember

lesson-knock-recap-early =
    <b>Knock early</b> when <gin>gin</gin> is far off: your opponent still holds plenty of
    <deadwood>deadwood</deadwood>.
lesson-knock-recap-wait =
    <b>Play on</b> with three <meld>melds</meld> and many <helpful-card>helpful cards</helpful-card>. Gin earns
    { $gin_bonus } more, and you are hard to beat.
lesson-knock-recap-late =
    Later in the round, a <knock>knock</knock> with <b>high <deadwood>deadwood</deadwood></b> invites an
    <undercut>undercut</undercut>.
lesson-knock-recap-gin = When you have <b><gin>gin</gin></b>, end the round.

## Step 1

lesson-knock-early = Strike early
lesson-knock-early-task =
    It is your very first turn, and without the K♦ you have { $deadwood_after } <deadwood>deadwood</deadwood>.
    Gin is a long way off. <b>Knock, or play on?</b>
lesson-knock-early-answer = Choose the K♦, and knock.
lesson-knock-early-not-discard =
    Your loose cards go with nothing, and each turn lets your opponent lower their
    <deadwood>deadwood</deadwood>. Catch them now.
lesson-knock-early-done =
    You score <b>{ $points }</b>. So early in a round, your opponent has had no time to tidy up.

## Step 2

lesson-knock-wait = Wait for gin
lesson-knock-wait-task =
    You could <knock>knock</knock> with { $deadwood_after }. But you have three <run>runs</run>, all open at
    both ends. Count the cards that give you <gin>gin</gin>. <b>Knock, or play on?</b>
lesson-knock-wait-answer = Discard the K♦ without knocking.
lesson-knock-wait-not-knock =
    You would give up a fine chance of { $gin_bonus } more. Any of these makes <gin>gin</gin>:
lesson-knock-wait-not-two =
    Playing on is right, but keep the 2♦. Low <deadwood>deadwood</deadwood> protects you if they
    <knock>knock</knock>.
lesson-knock-wait-done =
    Good.
    { $ways_to_gin ->
      [one] You have { $ways_to_gin } card that would give you <gin>gin</gin>.
     *[other] You have { $ways_to_gin } cards that would give you <gin>gin</gin>.
    }
    And if they <knock>knock</knock> first, your { $deadwood } will very likely <undercut>undercut</undercut>
    them.

## Step 3

lesson-knock-late = Too late for that
lesson-knock-late-task =
    You can <knock>knock</knock> with { $deadwood_after }. But they have taken two cards, and now they are
    discarding low ones, like the 4♦. <b>Knock, or play on?</b>
lesson-knock-late-answer = Discard the K♦ without knocking.
lesson-knock-late-not-knock =
    Someone who can spare a four has little <deadwood>deadwood</deadwood> left. An <undercut>undercut</undercut>
    would cost you { $undercut_bonus } or more.
lesson-knock-late-not-low = Playing on is right, but <discard>discard</discard> the K♦ before they end the round.
lesson-knock-late-done =
    Wise. A <knock>knock</knock> that wins easily on the first turn often loses in the middle of a round. Lower
    your <deadwood>deadwood</deadwood> first.

## Step 4

lesson-knock-enough = Enough is enough
lesson-knock-enough-task =
    The 2♠ gives you <gin>gin</gin>. One more lucky card would be <big-gin>big gin</big-gin>, for
    { $big_gin_bonus } rather than { $gin_bonus }. <b>End the round, or play on?</b>
lesson-knock-enough-answer = Choose the K♦, and press <b>Gin</b>.
lesson-knock-enough-not-discard =
    <big-gin>Big gin</big-gin> adds only a little. While you wait, they lower their <deadwood>deadwood</deadwood>, or
    even go gin themselves.
lesson-knock-enough-not-clubs =
    That keeps the K♦, so it is only a <knock>knock</knock>. Choose the king for <gin>gin</gin>.
lesson-knock-enough-done =
    { $points ->
      [one] Gin, for <b>{ $points } point</b>.
     *[other] Gin, for <b>{ $points } points</b>.
    }
    It can’t be <undercut>undercut</undercut>, so go <gin>gin</gin> when you can.
