### Lesson 8. Its cards are in lessons/data/08-endgame.toml, and docs/lessons.md explains its facts.

lesson-endgame-title = The end of the round
lesson-endgame-summary = Dodge undercuts, keep cards to lay off, and show the safest melds.

## What to remember

lesson-endgame-recap-low =
    Late in a round, expect your opponent’s <deadwood>deadwood</deadwood> to be <b>low</b>. Better no winner
    than an <undercut>undercut</undercut>.
lesson-endgame-recap-keep =
    Keep cards that fit <b>their <meld>melds</meld></b>: they are unsafe to <discard>discard</discard>, and free
    to <lay-off>lay off</lay-off>.
lesson-endgame-recap-show =
    When you <knock>knock</knock>, show the <meld>melds</meld> on which they can <b><lay-off>lay off</lay-off>
    the least</b>.

## Step 1

lesson-endgame-last = The last turn
lesson-endgame-last-task =
    The <stock>stock</stock> is down to { $stock }, so this is the last turn. You can <knock>knock</knock> with
    { $deadwood_after }, or <discard>discard</discard> and let the round have no winner. <b>Which?</b>
lesson-endgame-last-answer = Discard the K♦ without knocking.
lesson-endgame-last-not-knock =
    They have had all round to get low, and they just discarded a two. Expect an <undercut>undercut</undercut>,
    for { $undercut_bonus } or more.
lesson-endgame-last-done =
    No winner: nobody scores, and the cards are dealt again. That is much better than giving points away.

## Step 2

lesson-endgame-keep = Keep their card
lesson-endgame-keep-task =
    It is late, and they have taken four cards, among them the 7♥ and 8♥. The 8♦ and 8♣ are
    <dead-card>dead</dead-card>. <b>What do you <discard>discard</discard>?</b>
lesson-endgame-keep-answer = Discard the 8♠, and keep the 9♥.
lesson-endgame-keep-not-nine =
    That fits their hearts, and might give them <gin>gin</gin>. If you keep it, you may get to <lay-off>lay it
    off</lay-off>.
lesson-endgame-keep-not-low =
    Keep your low cards: they are what wins an <undercut>undercut</undercut>. One of your high cards is quite
    safe.
lesson-endgame-keep-lay-off =
    They <knock>knock</knock> with { $knocker_deadwood }, and you have { $deadwood }. But you kept something for
    this. <b>Lay off, then press Done.</b>
lesson-endgame-keep-lay-off-answer = Put the 9♥ on their hearts, then press <b>Done</b>.
lesson-endgame-keep-done =
    { $points ->
      [one] An <undercut>undercut</undercut>, for <b>{ $points } point</b>!
     *[other] An <undercut>undercut</undercut>, for <b>{ $points } points</b>!
    }
    A card that fits their <meld>meld</meld> costs you nothing when they <knock>knock</knock>.

## Step 3

lesson-endgame-show = Choose what to show
lesson-endgame-show-intro =
    One habit helps any <knock>knock</knock>, early or late. Your new 4♥ can be shown in a <run>run</run> or in
    a <set>set</set>, and you have { $deadwood_after } <deadwood>deadwood</deadwood> either way.
lesson-endgame-show-task =
    The { CARDS($dead_cards, join: "and") } are in the <pile>pile</pile>. Knock with the K♦, and under <b>Other
    ways to knock</b>, <b>show the <meld>meld</meld> that nothing can join.</b>
lesson-endgame-show-answer =
    Press <b>Knock</b>, open <b>Other ways to knock</b>, and discard the K♦ showing 3♥ 4♥ 5♥.
lesson-endgame-show-not-set =
    They could <lay-off>lay off</lay-off> the { CARDS($helpful_cards, join: "or") } on your fours. Look under
    <b>Other ways to knock</b> for the <run>run</run>.
lesson-endgame-show-not-discard =
    Your opponent has had only one turn, so this is a good moment to <knock>knock</knock>.
lesson-endgame-show-done =
    Both ends of your hearts were <dead-card>dead</dead-card>, so nothing could go on them. You score
    <b>{ $points }</b>.
