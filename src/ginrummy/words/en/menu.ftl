### The menu at a game's table.

menu-title = Menu
menu-how-to-play = How to play
menu-back-to-game = Back to the game
menu-check-deal = Was the deal fair?
menu-save-file = Save the game file
menu-send-these = Send these cards
menu-send-last = Send the last cards
menu-nothing-to-save = When a round has ended, you can save the <game-file>game file</game-file> here.
menu-change-device = Change device
# A way for several to play, by its name, and the sentences that describe it.
menu-format = { $name }: { $note }
menu-clock = { $seconds ->
    [one] After { $seconds } second, the computer makes your move for you.
   *[other] After { $seconds } seconds, the computer makes your move for you.
  }
menu-walking-off = If you leave, or miss two moves in a row, your opponent may take the win.
menu-limit = { $days ->
    [one] If a turn takes you more than { $days } day, your opponent may take the win.
   *[other] If a turn takes you more than { $days } days, your opponent may take the win.
  }
menu-limit-of-many = { $days ->
    [one] If a turn takes you more than { $days } day, the others may go on without you.
   *[other] If a turn takes you more than { $days } days, the others may go on without you.
  }
menu-keyboard = Playing by keyboard
# Leave the letters as they are. On a keyboard with another alphabet, they are the keys in those places.
menu-keys =
    Tab reaches your hand, and the arrow keys move along it. Enter chooses a card, and Enter again plays it.
    Shift with an arrow moves the card. D draws, T takes, P passes, K knocks and G goes gin. When laying off,
    U undoes and F finishes.

## Resigning.

menu-resign = Resign
menu-resign-game = Resign this game?
menu-resign-daily = Resign the daily deal?
menu-resign-costs-day =
    Only your first attempt counts. The day’s result will be “You resigned”, and will add nothing to your streak.
menu-resign-costs-seat = You lose, and the computer plays for you until the end.
menu-resign-costs-all = You lose, and the game ends for everybody.
menu-resign-costs-game = You lose the game.
menu-take-a-break = To take a break instead, just leave: the game waits for you on the home page.
# For somebody who chose to play on, after their opponent had left.
menu-stop-title = Stop here?
menu-stop-means = The game ends now, and you win.
menu-keep-playing = Keep playing

## Settings.

menu-deck = The deck
menu-deck-large = Large print
menu-deck-classic = Classic
menu-card-size = Card size
menu-size-smaller = Smaller
menu-size-medium = Medium
menu-size-larger = Larger
menu-four-colours = Four-colour cards
menu-four-colours-note = Blue diamonds and green clubs.
menu-pace = The computer’s pace
menu-pace-relaxed = Relaxed
menu-pace-steady = Steady
menu-pace-quick = Quick
menu-pace-instant = Instant
menu-sounds = Sounds
menu-lay-off = Lay off for me
menu-lay-off-note = Always the best way.
menu-take-backs = Allow taking a move back
menu-take-backs-note = If you do take one back, the game counts as practice.
menu-coach = The coach
menu-warn = Warn me of mistakes
menu-warn-note = The coach asks before a costly move.
menu-helpful = Count my helpful cards
menu-helpful-note = The unseen cards that would make or lengthen a meld for you.
menu-risks = Show each discard’s risk
menu-risks-note = The chance that your opponent can use it in a meld.
menu-map = Map of the cards
menu-map-note = What is seen, known and likely.
menu-coach-needs-all = The <coach>coach</coach> is off until every player allows hints, under <b>Players</b>.
menu-coach-not-daily = The daily deal is played without the <coach>coach</coach>. You can review it afterwards.
