### A private link, which brings a player's games to another device.

devices-title = Change device
devices-offer-warning = A private link takes your games to another device. Whoever opens it can play as you, so keep it to yourself.
devices-make-link = Make my private link
devices-open-there = Open this on your other device
devices-link-lasts = { $minutes ->
    [one] It works once, within { $minutes } minute.
   *[other] It works once, within { $minutes } minutes.
  }
devices-paste = Paste the link from your other device
devices-open-link = Open the link
devices-not-a-link = That is not a whole private link. Copy all of it again, or make a new one.

## Opening one, or signing in where somebody has played

devices-is-this-you = Is this you?
devices-what-it-does = A private link lets this browser play as whoever made it.
devices-played-here = Somebody has played in this browser already.
# Each of these stands above a person's name.
devices-link-is-from = Who made the link
devices-passkey-is-from = Whose passkey it is
devices-browser-is = Who uses this browser
devices-also-here = Also in this browser
devices-no-name = No name yet
devices-no-games = No games
devices-learning = Lessons or puzzles begun
devices-stay-as = Stay as { $name }
devices-stay = Leave things as they are
devices-stay-note = Nothing changes.
devices-use-here = That’s me: use my games here
devices-merge = Both are me: put the games together
devices-merge-note = The two devices then share everything, for good.
devices-merge-warning = { devices-merge-note } Not if the games here are somebody else’s.
devices-have-met = You have sat at one table together, so your games can’t be put together.
devices-switch-to = Switch to { $name }
devices-switch = Switch players
devices-switch-note = Nothing is mixed, and you can switch back under Your page, at the foot of any page.
devices-switch-back = Switch back
devices-own-link = This link is your own, and this browser has your games already.
devices-start-again = Start again
devices-playing-as = You are playing as { $name }
devices-another-player = This browser has another player
