### Starting a game.

new-game-who = Who to play
new-game-tab-computer = The computer
new-game-tab-friends = Friends

## Against the computer.

new-game-title = Choose your opponent
new-game-opponents = Computer players
# The place of a computer player among them all. The weakest is 1.
new-game-strength = Computer · Strength { $place } of { $count }
new-game-beaten = Beaten
new-game-deal = Deal the cards
new-game-not-yours = That is not one of your games.

## With friends.

new-game-friends-title = Play a friend
new-game-for-two = A game for two
new-game-for-two-note = Open a table, and send its link to your friend. They need no account.
new-game-more-players = More than two players?
new-game-format = How will you play?
# Each says in plain words who plays whom. The game's own name is under it.
new-game-cutthroat = Three take turns
new-game-chouette = One against a team
new-game-partnership = Two teams
new-game-round-robin = Everyone plays everyone
new-game-for-range = For { $least } to { $most }
# Numbers of players, such as "4, 6 or 8", or just "3".
new-game-for-counts = For { LIST($counts, join: "or") }
new-game-players = Players, counting any computers
new-game-open = Open the table
new-game-with-computers = Play with computers
new-game-pace = When will you play?
new-game-live = Now, together
new-game-live-note = A live game
new-game-slow = Slowly, over days
new-game-slow-note = A slow game
new-game-limit = Time for each turn
new-game-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
new-game-days-a-turn = { $days ->
    [one] { $days } day a turn
   *[other] { $days } days a turn
  }
new-game-no-time-limit = No time limit
new-game-clock = Time for each move
new-game-no-clock = No limit
new-game-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }
new-game-seconds-a-move = { $seconds ->
    [one] { $seconds } second a move
   *[other] { $seconds } seconds a move
  }
new-game-clubs = A club or a tournament
new-game-clubs-note = For up to 128, with real cards or online
new-game-code = Have a table’s code?
new-game-code-or-link = Code or link
new-game-join = Join
new-game-bad-code =
  A code has eight letters and digits, such as ABCD-2345, and never 0, 1, I, L or O. Check it, or paste the whole link.

## On a site that cannot connect two people.

new-game-alone =
  <b>You can’t play a friend online on this site.</b> It runs on your own device, and has no way to reach theirs.
new-game-elsewhere = Play with friends at { $site }
new-game-real-cards = Keep score with real cards
new-game-computer-group = Play in a group of computer players
