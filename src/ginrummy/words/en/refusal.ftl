### What the site will not do, or could not store.

refusal-needs-server = That needs a server, and this site has none.
# The page asked the server for something that it does not offer.
refusal-no-call = There is no such call.
refusal-out-of-date = This site has been updated. Reload the page to go on: nothing is lost.
refusal-busy = That is being changed in many places at once. Please try again.
refusal-not-a-date = “{ $text }” is not a date such as 2026-03-14. Check the link.
refusal-no-such-year = There are no deals in { $year }. Check the link, and your clock.
refusal-newer-game = A newer ginrummy stored this game. Please update to open it.
refusal-most-copies = That game has { $most ->
    [one] { $most } copy
   *[other] { $most } different copies
  } here already.
refusal-newer-saved-game = A newer ginrummy saved that game. Please update to restore it.
# A game in a backup is a list of events, such as deals and moves.
refusal-damaged = That game is damaged, at event { $step }.
refusal-damaged-because = { refusal-damaged } { $cause }
refusal-storage-full = This device has no room left, so free some space.
refusal-storage-closed = This browser would not open its storage.
# The detail is for a programmer, and is in English.
refusal-storage-failed = This browser’s storage reports: { $detail }
refusal-large-request = A request may hold at most { $most ->
    [one] { $most } byte
   *[other] { $most } bytes
  }.
refusal-many-at-once = Too many requests at once. Please wait for the earlier ones.
refusal-many-requests = Too many requests. Please wait a moment.
refusal-other-site = That request came from another site.
refusal-many-messages = Too many messages. Please slow down.
refusal-large-message = A message may hold at most { $most ->
    [one] { $most } byte
   *[other] { $most } bytes
  }.
refusal-old-link = This link or sign-in has been used, or is too old. Please start again.
refusal-two-people = You have sat at one table together, so your games can’t be put together.
refusal-not-that-person = This browser has not played as that person.
refusal-most-players = One browser can switch among { $most ->
    [one] { $most } player
   *[other] { $most } players
  } at most.
refusal-other-device-busy = The other device was saving something just then.
refusal-quota = You have stored { $gigabytes } GB here, which is all that one player may.
# The detail is for a programmer, and is in English.
refusal-database = The database reports: { $detail }.
