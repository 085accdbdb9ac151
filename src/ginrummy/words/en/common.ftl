### What any page may say.

common-try-again = Try again
common-reload = Reload
common-close = Close
common-cancel = Cancel
common-back = Back
common-next = Next
common-done = Done
common-home = Home
common-you = You
common-spoken-card = { CARD($card, form: "spoken") }
common-spoken-cards = { CARDS($cards, form: "spoken", join: "comma") }
common-today-at = Today, { $time }
common-yesterday-at = Yesterday, { $time }
common-player = Player
# Read out before something that has a tick.
common-ticked = Done:
common-show-all = Show all { $count }
common-show-fewer = Show fewer
common-share = Share
common-copied = Copied.
common-copy-link = Copy the link
common-copy-link-by-hand = The link is selected: copy it from there.
common-game-name = Gin rummy
# Somebody who gave no name.
common-guest = Guest
