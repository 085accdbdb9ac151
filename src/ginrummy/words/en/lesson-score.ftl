### Lesson 9. Its cards are in lessons/data/09-the-score.toml, and docs/lessons.md explains its facts.

lesson-score-title = Playing to the score
lesson-score-summary = The best move changes when the finish line is in sight.

## What to remember

lesson-score-recap-need = Before each round, see <b>how many points</b> each of you needs to reach { $target }.
lesson-score-recap-small =
    When a small win is enough, <b>keep low cards</b> and aim for a <knock>knock</knock>. Extra points add
    nothing.
lesson-score-recap-gin =
    When a <knock>knock</knock> would fall short and <b><gin>gin</gin> would win</b>, gin is worth even more.

## Step 1

lesson-score-near = Nearly home
lesson-score-near-task =
    { $you_need ->
      [one] You need only <b>{ $you_need } point</b> to win the game, so a plain <knock>knock</knock> will do.
     *[other] You need only <b>{ $you_need } points</b> to win the game, so a plain <knock>knock</knock> will
          do.
    }
    Find the quickest way to one. <b>What do you <discard>discard</discard>?</b>
lesson-score-near-answer = Discard the 8♥, and keep your low cards.
lesson-score-near-not-low =
    That waits for the { CARDS($helpful_cards, join: "or") }, and a big win. You only need a small one, so keep
    low cards.
lesson-score-near-done =
    Yes. Early in a game, the hearts would be worth a wait. Here, any card up to a four lets you
    <knock>knock</knock> next turn.

## Step 2

lesson-score-enough = Enough to win
lesson-score-enough-task =
    { $you_need ->
      [one] You need <b>{ $you_need } point</b>, and can <knock>knock</knock> with { $deadwood_after }.
     *[other] You need <b>{ $you_need } points</b>, and can <knock>knock</knock> with { $deadwood_after }.
    }
    They have taken three cards, and <gin>gin</gin> could win them the game. <b>Knock, or play on?</b>
lesson-score-enough-answer = Choose the K♦, and knock.
lesson-score-enough-not-discard =
    Waiting might win you more points, but you have no use for more. It also gives them time for <gin>gin</gin>.
lesson-score-enough-done =
    { $points ->
      [one] <b>{ $points } point</b>, and the game is yours!
     *[other] <b>{ $points } points</b>, and the game is yours!
    }
    There was some risk of an <undercut>undercut</undercut>, but waiting was riskier.

## Step 3

lesson-score-gin = Win it in one
lesson-score-gin-task =
    { $you_need ->
      [one] You need <b>{ $you_need } point</b>, and they need only <b>{ $they_need }</b>.
     *[other] You need <b>{ $you_need } points</b>, and they need only <b>{ $they_need }</b>.
    }
    You can <knock>knock</knock> with { $deadwood_after }, or try for <gin>gin</gin>. <b>Knock, or play on?</b>
lesson-score-gin-answer = Discard the K♥ without knocking.
lesson-score-gin-not-knock =
    A <knock>knock</knock> will probably fall short, and then almost any round that they win ends the game.
lesson-score-gin-not-two =
    Playing on is right, but keep the 2♥. If they <knock>knock</knock>, the king could cost you the game.
lesson-score-gin-done =
    Good.
    { $ways_to_gin ->
      [one] You have { $ways_to_gin } card that would give you <gin>gin</gin>.
     *[other] You have { $ways_to_gin } cards that would give you <gin>gin</gin>.
    }
    Its bonus of { $gin_bonus }, plus their <deadwood>deadwood</deadwood>, would very likely win the game at
    once.
