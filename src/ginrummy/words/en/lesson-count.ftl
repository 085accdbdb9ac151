### Lesson 14. Its cards are in lessons/data/14-knock-count.toml, and docs/lessons.md explains its facts.

lesson-count-title = Knocking by the numbers
lesson-count-summary = Two quick counts tell you whether to knock or to wait.

## What to remember

# A way to gin is an unseen card that would give the player gin at once.
lesson-count-recap-first =
    Against a player who often waits for gin, count your <b>ways to <gin>gin</gin></b> before you
    <knock>knock</knock>, and then the <b><stock>stock</stock></b>.
lesson-count-recap-early =
    With <b>one way or none</b>, <knock>knock</knock> while the <stock>stock</stock> has <b>more than
    { $early_stock }</b>.
lesson-count-recap-late =
    After that, with one way or none, <knock>knock</knock> only with <b>{ $safe_knock }
    <deadwood>deadwood</deadwood> or less</b>.
lesson-count-recap-wait =
    With <b>four ways or more</b>, play on, however early it is. With two or three, the rule leaves it to you.

## Step 1

lesson-count-early = Still early
lesson-count-early-intro =
    You know to <knock>knock</knock> early, and to wait when <gin>gin</gin> is near. But how early, and how
    near? Count your <b>ways to gin</b>, and then the <b><stock>stock</stock></b>.
lesson-count-early-task =
    It is your fifth turn, and the <stock>stock</stock> has { $stock }. You can <knock>knock</knock> with
    { $deadwood_after }, and no card would give you <gin>gin</gin>. <b>Knock, or play on?</b>
lesson-count-early-answer = Choose the J♣, and knock.
lesson-count-early-not-discard =
    Gin is at least two lucky cards away, and their <deadwood>deadwood</deadwood> falls with every turn. It is
    still early enough.
lesson-count-early-done =
    You score <b>{ $points }</b>. With one way to <gin>gin</gin> or none, <knock>knock</knock> while the
    <stock>stock</stock> has <b>more than { $early_stock }</b>.

## Step 2

lesson-count-late = No longer early
lesson-count-late-task =
    Again you can <knock>knock</knock> with { $deadwood_after }, and no card would give you <gin>gin</gin>. But
    now the <stock>stock</stock> is down to { $stock }. <b>Knock, or play on?</b>
lesson-count-late-answer = Discard the 10♠ without knocking.
lesson-count-late-not-knock =
    They have had time to get low, even without taking a card. An <undercut>undercut</undercut> would cost you
    { $undercut_bonus } or more.
lesson-count-late-not-low =
    Playing on is right, but keep your low cards, and <discard>discard</discard> the 10♠.
lesson-count-late-done =
    Right. Once the <stock>stock</stock> has { $early_stock } or fewer, <knock>knock</knock> only with
    <b>{ $safe_knock } or less</b>. With more, wait: you may <undercut>undercut</undercut> them instead.

## Step 3

lesson-count-low = Low enough
lesson-count-low-task =
    The <stock>stock</stock> is down to { $stock }, and you can <knock>knock</knock> with { $deadwood_after }.
    Count your ways to <gin>gin</gin> with care. <b>Knock, or play on?</b>
lesson-count-low-answer = Choose the 8♠, and knock.
lesson-count-low-not-discard =
    Only the { CARDS($gin_cards, join: "or") } gives you <gin>gin</gin>. One way is too few to wait for, while
    they draw for gin too.
lesson-count-low-done =
    You score <b>{ $points }</b>. Gin looked close, but it was not likely. With so little
    <deadwood>deadwood</deadwood>, a late <knock>knock</knock> is hard to <undercut>undercut</undercut>.

## Step 4

lesson-count-wait = Too good to knock
lesson-count-wait-task =
    It is very early: the <stock>stock</stock> has { $stock }. You can <knock>knock</knock> with
    { $deadwood_after }. But count your ways to <gin>gin</gin> first. <b>Knock, or play on?</b>
lesson-count-wait-answer = Discard the K♥ without knocking.
lesson-count-wait-not-knock =
    The { CARDS($gin_cards, join: "or") } would give you <gin>gin</gin>, and you have the whole round to find
    one.
lesson-count-wait-not-eight = Playing on is right, but they took the 8♥. Keep your eight, and let the king go.
lesson-count-wait-done =
    Good.
    { $ways_to_gin ->
      [one] You have { $ways_to_gin } way to <gin>gin</gin>.
     *[other] You have { $ways_to_gin } ways to <gin>gin</gin>.
    }
    With <b>four or more</b>, play on, however early it is.
