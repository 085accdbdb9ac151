### The score pad, for games with real cards.

pad-newer = A newer ginrummy stored this score pad. Please update to open it.
pad-bad-id = That is not a score pad.
pad-newer-saved = A newer ginrummy saved that score pad. Please update to restore it.
pad-no-start = A score pad must begin with its players.
pad-players-stay = Rounds have been written, so the players must stay.
pad-started = That score pad has been started already.
pad-most-rounds = A score pad holds { $most ->
    [one] { $most } round
   *[other] { $most } rounds
  }. Start a new game.
pad-round-gone = That round has been removed, in another tab or on another device.
pad-gone = This score pad has been deleted, or belongs to somebody else.
pad-saved-after-all = That was saved after all. Close this, and look at the sheet.
pad-changed-elsewhere = This pad has just changed elsewhere, so it was not deleted.
pad-full = A score pad holds { $bytes ->
    [one] { $bytes } byte
   *[other] { $bytes } bytes
  }, in { $copies ->
    [one] { $copies } copy
   *[other] { $copies } copies
  }.
pad-not-due = These two were not due to play.
pad-waits = It waits for an earlier round.
pad-already-over = The game was already over.
pad-not-opponents = These two do not play each other.
pad-over-limit = A knock needs { $limit } or less.
pad-gin-only = Only gin ends a round.
pad-not-big-gin = Big gin has all 11 cards in melds.
pad-no-big-gin = These rules have no big gin.
