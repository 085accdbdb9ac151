### The ways to play: sets of rules, games for more players, and the rules in force at a table.

## The name of a game's rules, standing alone.

variant-rules-standard = Standard rules
variant-rules-modern = Modern rules
variant-rules-classic = Classic rules
variant-rules-oklahoma = Oklahoma rules
variant-rules-straight = Straight rules
variant-rules-hollywood = Hollywood rules
# Rules that the players have changed.
variant-rules-house = House rules

## The same in a list headed "Rules", each with its note.

variant-standard = Standard
variant-standard-note = The game that the tutorial teaches.
variant-modern = Modern
variant-modern-note = After the game, the winner adds 100 points, and each round won adds 25.
variant-classic = Classic
variant-classic-note =
  A bonus of 20 for <gin>gin</gin> and 10 for an <undercut>undercut</undercut>, with more after the game.
variant-oklahoma = Oklahoma
variant-oklahoma-note =
  The <upcard>upcard</upcard> sets the limit for <knock>knocking</knock>. If it is a spade, the round scores double.
variant-straight = Straight
variant-straight-note = No <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-hollywood = Hollywood
variant-hollywood-note = Three games are scored at once. Win two.

## Who plays whom.

variant-duel = Two players
variant-duel-note = The ordinary game: one against one.
variant-cutthroat = Cutthroat
variant-cutthroat-note = Two play a round while the third watches, and then takes the loser’s place.
variant-chouette = Chouette
variant-chouette-note = One player faces a team, whose members take turns, and change over after losing a round.
variant-partnership = Partnership
variant-partnership-note = Two teams play at once. The team that wins more in a round scores the difference.
variant-round-robin = Round robin
variant-round-robin-note = Everyone plays one game against everyone else.

## The rules in force, as a list. A beginner reads it on an invitation.

variant-one-round = One round decides the game.
variant-target = { $target ->
    [one] The first to { $target } point wins.
   *[other] The first to { $target } points wins.
  }
variant-three-games = { $target ->
    [one] Three games to { $target } point run at once.
   *[other] Three games to { $target } points run at once.
  }
  Your first win counts in game one, your second in one and two, and later wins in every open game.
  { $playsOut ->
    [yes] All three are finished, and the greater total wins.
   *[no] Whoever wins two of them is the winner.
  }
variant-eleven-cards = The player who did not deal gets eleven cards, and starts by <discard>discarding</discard>.
variant-upcard-out-of-play = The <upcard>upcard</upcard> only sets the limit, and is out of play.
variant-gin-only = There is no <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-knock-limit = You may <knock>knock</knock> when your <deadwood>deadwood</deadwood> is { $limit } or less.
variant-upcard-limit = { $isCapped ->
    [yes] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>, up to { $limit }.
   *[no] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>.
  }
  { $aceAllowsOne ->
    [yes] An ace means a limit of 1.
   *[no] An ace means <gin>gin</gin> only.
  }
variant-fiftieth-card =
  When the <stock>stock</stock> is down to two cards, the last discard may be taken, but only to <knock>knock</knock>.
variant-spade-doubles = If the <upcard>upcard</upcard> is a spade, the round scores double.
variant-gin-bonus = <gin>Gin</gin> earns a bonus of { $bonus }.
  { $hasBigGin ->
    [yes] <big-gin>Big gin</big-gin> earns { $bigBonus }.
   *[no] There is no <big-gin>big gin</big-gin>.
  }
variant-undercut-or-equal =
  If you knock and your opponent has the same <deadwood>deadwood</deadwood> or less, they score instead, with a
  bonus of { $bonus }. That is an <undercut>undercut</undercut>.
variant-undercut =
  If you knock and your opponent has less <deadwood>deadwood</deadwood>, they score instead, with a bonus of
  { $bonus }. That is an <undercut>undercut</undercut>. With equal deadwood, nobody scores.
variant-deal-alternates = Players take turns to deal.
variant-winner-deals = The winner of a round deals the next.
variant-loser-deals = The loser of a round deals the next.
variant-game-bonus = { $doubles ->
    [yes] After the game, the winner adds { $bonus }, or double that if nobody else has points or has won a round.
   *[no] After the game, the winner adds { $bonus }.
  }
variant-points-double = The winner’s points double if nobody else has points or has won a round.
variant-box-bonus = After the game, each round won adds { $bonus }.
# These two follow the one above.
variant-gin-boxes = <gin>Gin</gin> adds { $bonus } more.
variant-undercut-boxes = An <undercut>undercut</undercut> adds { $bonus } more.
variant-everything-doubles = The winner’s whole total, with every bonus, doubles if nobody else has points or has won a round.
variant-open-pile = You may look through the <pile>pile</pile>.
variant-closed-pile = Only the top card of the <pile>pile</pile> shows.
